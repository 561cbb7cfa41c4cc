// Loads the guilds, spells, quests and recipes that livings keep by path. One that does not load is tried again
// when its file changes, and otherwise once a minute, so that it is not compiled and logged at every command.

const SECONDS_BETWEEN_TRIES = 60;
const MOST_FAILURES_NOTED = 1000;

// #{ at, version } for each file that did not load.
static let failures = #{};

/// For the library: the blueprint at that absolute path, or `()` while it does not load.
fn try_loading(path) {
    let failure = this.failures[path];
    if failure != () && abs(time() - failure.at) < SECONDS_BETWEEN_TRIES && failure.version == version_of(path) {
        return find_object(path);
    }
    let loaded = bystander(|| load_object(path));
    if this.failures.len() >= MOST_FAILURES_NOTED {
        this.failures = #{};
    }
    if loaded == () { this.failures[path] = #{ at: time(), version: version_of(path) }; } else { this.failures.remove(path); }
    loaded
}

private fn version_of(path) {
    try {
        return [file_time(path + ".rhai"), file_size(path + ".rhai")];
    } catch {
        // It has moved into a private folder.
    }
}

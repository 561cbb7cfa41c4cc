// The part of /std/guild/roll that finds the file behind a tie, though it has moved or is broken.

/// The most guilds and souls that one living may have, together.
const MOST_TIES = 32;

const SECONDS_BETWEEN_TRIES = 60;
const MOST_FAILURES_NOTED = 1000;

// #{ at, version } for each file that did not load, so that it is not compiled and logged at every command.
static let failures = #{};

/// The blueprint at that path, or where it has moved to, if it loads and inherits `class`. Otherwise `()`.
fn open(path, class) {
    let found = find_object(path) ?? try_loading(query_moved(path) ?? path);
    if inherits(found, class) { found }
}

/// The guild or soul of a tie, or `()` while it does not load.
protected fn open_tie(tie) {
    open(tie.path, if tie.kind == () { "/std/command" } else { "/std/guild" })
}

/// The living's tie to the file at that path, or `()`.
protected fn find_tie(who, path) {
    let tie = who.query_ties()?.find(|tie| tie.path == path);
    if tie != () || (who.query_ties() ?? []).is_empty() {
        return tie;
    }
    let path = query_moved(path) ?? path;
    follow_moves(who).find(|tie| tie.path == path)
}

/// Gives the living's ties, with each path as it is now. Of two that have become one, the older stays.
protected fn follow_moves(who) {
    let before = who.query_ties();
    let ties = [];
    for tie in before {
        tie.path = query_moved(tie.path) ?? tie.path;
        if !ties.some(|other| other.path == tie.path) {
            ties.push(tie);
        }
    }
    if ties != before {
        who.set_ties(ties);
    }
    ties
}

/// Adds a tie, once it is sure that the file can be found again after a reboot.
protected fn add_tie(who, tie) {
    let folders = tie.path.to_lower().split("/");
    if "private" in folders || folders[1] == "secure" {
        throw `${tie.path} is private, so no body could load it after a reboot; move it to a public folder`;
    }
    who.set_ties(who.query_ties() + [tie]);
}

/// Changes those facts of a tie, if the living still has it.
protected fn amend_tie(who, path, facts) {
    who.set_ties(who.query_ties().map(|tie| if tie.path == path { tie + facts } else { tie }));
}

protected fn remove_tie(who, path) {
    who.set_ties(who.query_ties().filter(|tie| tie.path != path));
}

protected fn check_living(who) {
    if type_of(who) != "object" || !inherits(who, "/std/living/guilds") {
        throw `only a living can belong to a guild, not ${inspect(who)}`;
    }
}

private fn try_loading(path) {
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

// The part of the master that keeps /secure/game loaded, for /std/game/current to find.

const GAME_FILE = "/secure/game";
const MINT = "/std/game/mint";
// Where games that are older than that file have their name and their start locations.
const OLDER_FILES = #{ NAME: "identity", GREETING: "identity", DEFAULT: "start_locations", TEMPORARY: "start_locations" };

static let is_making_do = false;
// The file's text when it was last followed, or () if there was none.
static let followed_text = ();

/// Loads the game's file as the game starts. Whatever is wrong goes to the log.
protected fn boot_game_file() {
    call_other(MINT, "open_books");
    if isolate(|| { load_or_unload(); true }) == () {
        this.is_making_do = true;
        try {
            atomic(|| load_or_unload());
        } catch {
            // The first try has logged a fault.
        }
        this.is_making_do = false;
    }
}

/// Whether the game's file was refused at boot, and is being loaded again for as much of it as can be had.
fn is_making_do_with_game_file() {
    this.is_making_do
}

/// Whether the file has changed since it was last followed.
protected fn is_game_file_news() {
    read_file(GAME_FILE + ".rhai") != this.followed_text
}

/// Takes the driver's word on a reload of the game's file, and gives what is wrong after all, or `()`.
protected fn after_game_file_update(problem) {
    if problem == () || !file_exists(GAME_FILE + ".rhai") {
        return follow_game_file();
    }
    isolate(|| { this.followed_text = read_file(GAME_FILE + ".rhai"); });
    problem
}

/// Loads the game's file if it has come, and unloads it if it has gone. It gives what is wrong, or `()`.
protected fn follow_game_file() {
    isolate(|| { this.followed_text = read_file(GAME_FILE + ".rhai"); });
    try {
        atomic(|| load_or_unload());
    } catch (error) {
        let problem = if type_of(error) == "map" { error.message } else { `${error}` };
        // Once more, so that the log has it with its line.
        isolate(|| load_or_unload());
        return problem;
    }
}

private fn load_or_unload() {
    let text = read_file(GAME_FILE + ".rhai");
    this.followed_text = text;
    if text == () {
        unload_game_file();
    } else if is_game(text) {
        load_object(GAME_FILE);
    }
}

private fn unload_game_file() {
    let loaded = find_object(GAME_FILE);
    if loaded == () || inherits(loaded, "/std/game") {
        let refusal = call_other(MINT, "adopt_table", ());
        if refusal != () {
            throw `${GAME_FILE}.rhai has gone, but ${refusal}`;
        }
        destruct(loaded);
    }
}

/// For /std/game: a constant of /secure/identity or /secure/start_locations, or `()` if the game has no such file.
fn query_older_constant(name) {
    let file = "/secure/" + OLDER_FILES[name];
    let reader = reader_of(name);
    if !file_exists(file + ".rhai") {
        return ();
    }
    // An `import` of our own would be an error in every game that lacks the file.
    if find_object(reader) == () {
        evaluate(`import "${file}" as older; fn older_${name}() { older::${name} }`, reader);
    }
    call_other(reader, "older_" + name)
}

/// Has those constants read afresh, since a file has been reloaded.
protected fn forget_older_constants() {
    for name in OLDER_FILES.keys() {
        destruct(find_object(reader_of(name)));
    }
}

private fn reader_of(name) {
    "/secure/master/older_" + name.to_lower()
}

// An older game may have a file of that name for some other end, which must not be run unasked.
private fn is_game(text) {
    text.split("\n").some(|line| {
        let code = line.split("//")[0];
        "inherit" in code && "/std/game\"" in code || "fn create_game(" in code
    })
}

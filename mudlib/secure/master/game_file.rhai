// The part of the master that keeps /secure/game loaded, for /std/game/current to find.

const GAME_FILE = "/secure/game";
const USUAL_START_ROOMS = #{ start: ["/d/village/inn"], temporary: [] };
const MINT = "/std/game/mint";
// Where games that are older than that file have their name and their start locations.
const OLDER_FILES = #{ NAME: "identity", GREETING: "identity", DEFAULT: "start_locations", TEMPORARY: "start_locations" };

// #{ start, temporary } as the file last gave them, for when it does not load. It is () while they are the usual ones.
let last_start_rooms = ();
static let is_making_do = false;
// The file's text when it was last followed, or () if there was none.
static let followed_text = ();

/// Loads the game's file as the game starts. Whatever is wrong goes to the log.
protected fn boot_game_file() {
    call_other(MINT, "open_books");
    // A bystander, since a formula that never ends must not take the boot with it.
    if bystander(|| { load_or_unload(); true }) == () {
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

/// Whether there is a game's file, and no version of it has loaded.
fn is_game_file_broken() {
    find_object(GAME_FILE) == () && is_game(this.followed_text ?? read_file(GAME_FILE + ".rhai") ?? "")
}

/// For /std/game: `#{ start, temporary }`, the start rooms of the last version of the file that loaded, or `()`.
/// If none ever has, they are those that its text names.
fn query_last_start_rooms() {
    let exists = |path| file_exists(path + ".rhai");
    let last = this.last_start_rooms?.start?.filter(exists) ?? [];
    let start = if last.is_empty() { named_start_rooms().filter(exists) } else { last };
    if !start.is_empty() { #{ start: start, temporary: this.last_start_rooms?.temporary ?? [] } }
}

/// Takes those who wait in limbo for a start room to it, if it loads now.
protected fn release_from_limbo() {
    let limbo = find_object(LIMBO);
    for player in if limbo == () { [] } else { all_inventory(limbo).filter(|ob| interactive(ob)) } {
        try {
            atomic(|| {
                let room = load_object(this.query_start_room(player));
                if room != limbo {
                    tell_object(player, "The mist lifts.\n");
                    player.move_living("X", room, true);
                }
            });
        } catch {
            // The log has had the fault since they came.
        }
    }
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
        note_start_rooms(load_object(GAME_FILE));
    }
}

private fn note_start_rooms(rules) {
    let rooms = #{ start: rules.query_start_rooms(), temporary: rules.query_temporary_start_rooms() };
    let last = if rooms != USUAL_START_ROOMS && rooms.start != () { rooms };
    if last != this.last_start_rooms {
        this.last_start_rooms = last;
        save();
    }
}

private fn named_start_rooms() {
    let code = (read_file(GAME_FILE + ".rhai") ?? "").split("\n").map(|line| line.split("//")[0]).join(" ");
    let texts = (code.split("set_start_room").get(1) ?? "").split(")")[0].split("\"");
    texts.filter(|text| text.starts_with("/") && text.split() == [text] && ".." !in text).map(|path| path.split(".rhai")[0])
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

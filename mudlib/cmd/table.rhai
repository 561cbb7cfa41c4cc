// Knows which file has each standard command, so that finding one costs a single
// lookup. /std/command tells how to add a command.

inherit "./rank_names";

const FOLDERS = ["/cmd/player", "/cmd/wizard"];
// Of two files with one verb, the one whose origin comes later here has it.
const ORIGINS = ["built in", "copy", "own"];

// The path of each verb's file.
static let files = #{};

protected fn create() {
    rescan();
}

protected fn reloaded() {
    rescan();
}

/// Reads the command folders again. The master calls this when a file in them is updated.
fn rescan() {
    this.files = #{};
    let paths = [];
    for folder in FOLDERS {
        paths += get_dir(folder).filter(|name| name.ends_with(".rhai")).map(|name| `${folder}/${name}`);
    }
    for origin in ORIGINS {
        for path in paths.filter(|path| file_origin(path) == origin) {
            // A file that does not load must not take the other commands with it.
            isolate(|| add_file(load_object(path)));
        }
    }
}

/// The path of the file that has a verb, or `()`.
fn query_file(verb) {
    this.files[verb]
}

/// The verbs that a living's rank allows, in order of the alphabet; with `start`, those that begin so.
/// A file's `is_offered(verb, actor)` can leave one out.
fn query_verbs(actor, start) {
    let rank = rank_of(actor);
    this.files.keys().filter(|verb| verb.starts_with(start ?? "") && call_other(this.files[verb], "query_required_rank") <= rank)
        .filter(|verb| call_other(this.files[verb], "is_offered", verb, actor) != false)
}

/// Whether the verb must reach its standard command whatever a junior wizard's code offers,
/// or an exit is called: it is `password`, `quit`, or one of the actor's wizard commands that does not give way.
fn is_reserved(verb, actor) {
    let file = this.files[verb] ?? "";
    verb in ["password", "quit"]
        || file.starts_with("/cmd/wizard/") && call_other(file, "query_required_rank") <= rank_of(actor)
            && call_other(file, "query_gives_way", verb) != true
}

/// Whether any guild or soul may have the verb, although a standard command has it too.
fn is_free(verb) {
    let file = this.files[verb] ?? "";
    verb != "delete" && file.starts_with("/cmd/player/") && call_other(file, "query_gives_way", verb) == true
}

/// Tells a wizard which higher rank a command needs. For anyone else, and any other verb, it is `()`.
fn explain_rank(verb, actor) {
    let needed = call_other(this.files[verb], "query_required_rank") ?? RANK_MORTAL;
    let rank = rank_of(actor);
    if rank > RANK_MORTAL && rank < needed {
        `"${verb}" needs the rank of ${RANK_NAMES[needed]}, and yours is ${RANK_NAMES[rank]}.`
    }
}

private fn add_file(file) {
    for verb in file.query_verbs() ?? [] {
        if verb !in this.files || file.query_gives_way(verb) != true || yields_to(this.files[verb], file_name(file), verb) {
            this.files[verb] = file_name(file);
        }
    }
}

// Where both files give way, the game's own still comes first.
private fn yields_to(holder, path, verb) {
    call_other(holder, "query_gives_way", verb) == true && file_origin(holder + ".rhai") != file_origin(path + ".rhai")
}

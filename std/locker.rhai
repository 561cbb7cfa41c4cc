// A fixture in which each player has a space of their own, whose things outlast quits and
// reboots. A room puts one up with `add_object("./locker")`.
//
//     inherit "/std/locker";
//
//     fn create_locker() {
//         set_adj("oak");
//         set_long("It has a narrow door for each villager.\n");
//         set_capacity(20, 50000);
//     }
//
// Players `put sword in locker`, `get all from locker` and `look in locker`. It refuses what
// the driver could not store. Every clone of one file opens on the same spaces.
//
// A space is a lasting place, /std/locker/space. A command that names the locker loads it, and
// it then stands in for the locker, to its owner alone, until it has been unused for a minute.
// A file that defines `init` must call `super::init()`. See /doc/examples/locker/lockers.

inherit "/std/object";

const SPACE = "/std/locker/space";
const OPENING_VERBS = ["get", "take", "put", "look", "l", "examine", "exa", "search"];

static let locker_name = true;
static let capacity = #{ things: 50, weight: 100000 };
// The space that it has loaded for each character.
static let spaces = #{};

protected nomask fn create_object() {
    set_resources(0);
    add_prop(OBJ_M_NO_GET, || `${capitalize(query_the_name())} is firmly fixed.` + "\n");
    create_locker();
    add_name("locker");
    add_cmd_item(query_names(), ["open", "close", "lock", "unlock", "use"],
        `Only you can open your own. Just "put" things in it, "get" them from it, or "look in" it.`);
}

/// Define this to set the locker up.
/// `() -> ()`
protected fn create_locker() {}

/// Names its spaces, which are otherwise named by its file. Lockers of one name in one area share them.
/// `(name | bool) -> ()`
protected fn set_locker_name(name) {
    this.locker_name = name;
}

/// Sets how many things a space holds, those in bags too, and how many grams. It is 50 and 100 kg unless set.
/// `(number, number?) -> ()`
fn set_capacity(things, weight) {
    this.capacity = #{ things: things, weight: weight ?? this.capacity.weight };
}

/// What a space holds, as `#{ things, weight }`.
/// `() -> map`
fn query_capacity() {
    this.capacity
}

/// As for any object, but a player cannot name it while their own space stands in for it.
/// `() -> bool`
fn is_visible() {
    super::is_visible() && this.spaces[player_name(this_player()) ?? ""].query_locker() != this
}

/// Watches for the commands that need a player's space.
protected fn init() {
    super::init();
    if player_name(this_player()) != () {
        for verb in OPENING_VERBS {
            add_action(open_space, verb);
        }
    }
}

// It always declines, so that the standard command does the rest.
private fn open_space(phrase) {
    // Neither "all" nor the number of "2.locker" tells which thing is meant.
    let words = (phrase ?? "").to_lower().split().map(|word| sscanf(word, "%d.%s").get(1) ?? word) - ["all", "everything"];
    let is_meant = parse_command(words.join(" "), [this], "%s %o %s") != ();
    if is_meant && query_typed() && super::is_visible() && inherits(environment(), "/std/room") {
        for gone in this.spaces.keys().filter(|owner| this.spaces[owner] == ()) {
            this.spaces.remove(gone);
        }
        let space = call_other(SPACE, "open_for_player", this.locker_name);
        this.spaces[player_name(this_player())] = space;
    }
    false
}

// The part of /std/player that knows whom they have met and `remember`, and that
// keeps their own name from strangers in a game with introductions.
//
// A stranger's `short`, `query_the_name()` and `query_art_name()` never give the name, so no
// script gives it away by oversight. `query_the_name(viewer)` does, to one who has met them.

inherit "/std/living";
inherit "/std/living/identity";
import "/std/game/current" as game;

const MOST_INTRODUCED = 200;

let remembered = [];
// [name, face] of those who have introduced themselves since the login, the latest last.
let introduced = [];
// The face that each remembered name had, if it was learnt by an introduction.
let faces = #{};
// Tells this character from a later one of the same name.
let face = ();
// Until the game has had introductions, naming a player asks nothing of the game's file.
static let heeds_introductions = false;

/// The names of the characters that the player remembers, in order of the alphabet.
/// `() -> array`
fn query_remembered() {
    this.remembered
}

/// Has the player remember the character of that name.
/// `(string) -> ()`
fn add_remembered(name) {
    this.remembered = this.remembered - [name] + [name];
    this.remembered.sort();
    let meeting = this.introduced.find(|meeting| meeting[0] == name);
    if meeting != () {
        this.faces[name] = meeting[1];
    }
}

/// Has the player forget the character of that name.
/// `(string) -> ()`
fn remove_remembered(name) {
    this.remembered = this.remembered - [name];
    this.introduced = this.introduced.filter(|meeting| meeting[0] != name);
    this.faces.remove(name);
}

/// Has the player know that living's name until they next log in. The `introduce` command calls it.
/// `(object) -> ()`
fn add_introduced(other) {
    if other.may_be_stranger() == true {
        let name = other.query_real_name();
        this.introduced = this.introduced.filter(|meeting| meeting[0] != name) + [[name, other.query_face()]];
        if this.introduced.len() > MOST_INTRODUCED {
            this.introduced.shift();
        }
    }
}

/// The names of those who have introduced themselves since the login.
/// `() -> array`
fn query_introduced() {
    this.introduced.map(|meeting| meeting[0])
}

/// Whether the player knows the name of that living.
/// `(object) -> bool`
fn query_met(other) {
    if other == this || other.may_be_stranger() != true {
        return true;
    }
    let name = other.query_real_name();
    let face = other.query_face();
    name in this.remembered && (this.faces[name] ?? face) == face || [name, face] in this.introduced
}

/// For `query_met`: a number that tells the character from any other who has had the name.
fn query_face() {
    this.face
}

/// Whether the game has introductions.
/// `() -> bool`
fn may_be_stranger() {
    this.heeds_introductions && game::rules().query_introductions()
}

/// As for any living, by a quicker way, since every `say` asks.
/// `() -> bool`
fn is_plain_to_see() {
    !this.heeds_introductions && is_listed() || is_visible() && !may_be_stranger()
}

/// The livings in words, each as the player knows them; `()` if everyone reads the same.
fn describe_company(livings) {
    if !this.heeds_introductions {
        return ();
    }
    let kinds = mapping();
    for other in livings {
        let name = (other.query_art_name(this) ?? "someone") + (other.query_extra_short() ?? "");
        kinds[name] = (kinds[name] ?? []) + [other];
    }
    and_list(kinds.keys().map(|name| if kinds[name].len() == 1 { name } else { describe_things(kinds[name]) }))
}

/// The character's name in lower case, also to a stranger.
/// `() -> string?`
fn query_name() {
    if may_be_stranger() { player_name(this) } else { super::query_name() }
}

protected fn query_kind_names() {
    if !may_be_stranger() {
        return super::query_kind_names();
    }
    // "second stranger" counts only those who are shown as strangers.
    let reads_as_stranger = query_race_name() == () && (this_player() == this || this_player().query_met(this) != true || !interactive(this_player()));
    super::query_kind_names() + ["person"] + if reads_as_stranger { ["stranger"] } else { [] }
}

/// Begins to keep the name from strangers, if the game's file asks for that.
fn heed_introductions() {
    if game::rules().query_introductions() == true {
        this.heeds_introductions = true;
        this.face = this.face ?? random(1000000000);
        set_short(|| if may_be_stranger() { query_nonmet_name() } else { query_met_name() });
        add_prop(OBJ_I_PROPER_NAME, || !may_be_stranger());
    }
}

/// Forgets those who were introduced, but not remembered.
fn forget_introduced() {
    this.introduced = [];
}

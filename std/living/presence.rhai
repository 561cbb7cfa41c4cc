// The part of /std/living that says how it is found, listed, and seen to come and go.
//
//     set_living_name("gatekeeper");
//     add_prop(LIVE_S_EXTRA_SHORT, "leaning on a spear");
//     set_m_out("shuffles");              // "The guard shuffles north."
//     set_m_in("shuffles in");
//
// None of this is saved with a player.

inherit "/std/container";
inherit "/std/prelude/livings";

static let living_name = ();
static let has_extra_short = false;
static let move_words = #{};

/// Gives it a name by which `find_living` finds it, or with `()` takes that away. Players cannot type the name.
/// `(name?) -> ()`
fn set_living_name(name) {
    if name != () && type_of(name) != "string" {
        throw `a living name is a text, not ${inspect(name)}`;
    }
    call_other("/std/living/register", "note_name", name?.to_lower(), this.living_name);
    this.living_name = name?.to_lower();
}

/// The name by which `find_living` finds it, or `()`.
/// `() -> name?`
fn query_living_name() {
    player_name(this) ?? this.living_name
}

/// A file that defines this must call it in `super`, or `find_living` misses a name that the reload has changed.
protected fn reloaded() {
    super::reloaded();
    if this.living_name != () {
        set_living_name(this.living_name);
    }
}

/// Whether the game plays it, and not a player.
/// `() -> bool`
fn query_npc() {
    player_name(this) == ()
}

/// Whether it has hands and wears things, as all but a /std/creature do.
/// `() -> bool`
fn query_humanoid() {
    true
}

/// Its rank, which is 0 for a mortal and a monster.
/// `() -> int`
fn query_wiz_level() {
    rank_of(this)
}

/// What follows its name where a room lists it, with the space before it; or "".
/// `() -> string`
fn query_extra_short() {
    let extra = this.query_prop(LIVE_S_EXTRA_SHORT) ?? "";
    if extra == "" || extra[0] in " ," { extra } else { " " + extra }
}

/// Notes that LIVE_S_EXTRA_SHORT is in use, which spares the question for other livings that have no effects.
/// An override must call `super`.
/// `(any) -> bool | string?`
fn add_prop_live_s_extra_short(words) {
    if type_of(words) !in ["string", "Fn", "()"] {
        throw `LIVE_S_EXTRA_SHORT is a text such as "asleep by the fire", not ${inspect(words)}`;
    }
    this.has_extra_short = true;
}

/// As for any object, with its LIVE_S_EXTRA_SHORT.
/// `(int) -> string`
fn describe_units(count) {
    let name = if count == 1 { this.query_art_name() } else { super::describe_units(count) };
    if this.has_extra_short { name + query_extra_short() } else { name }
}

// An effect may lend it the property.
protected fn effects_changed(lent) {
    super::effects_changed(lent);
    this.has_extra_short = this.has_extra_short || lent != ();
}

/// Sets the words for its arrival, in place of "arrives". Here and below they may be a function, and `()` unsets them.
/// `(string | function?) -> ()`
fn set_m_in(words) { set_move_words("m_in", words); }
/// Sets the words that come before the way that it goes, in place of "leaves".
/// `(string | function?) -> ()`
fn set_m_out(words) { set_move_words("m_out", words); }
/// Sets the words for its coming from nowhere, in place of "appears".
/// `(string | function?) -> ()`
fn set_mm_in(words) { set_move_words("mm_in", words); }
/// Sets the words for its going to nowhere, in place of "vanishes".
/// `(string | function?) -> ()`
fn set_mm_out(words) { set_move_words("mm_out", words); }

/// The words for its arrival.
/// `() -> string`
fn query_m_in() { value_of(this.move_words.m_in) ?? "arrives" } // check: allow, since set_m_in gives the key
/// The words that come before the way that it goes.
/// `() -> string`
fn query_m_out() { value_of(this.move_words.m_out) ?? "leaves" }
/// The words for its coming from nowhere.
/// `() -> string`
fn query_mm_in() { value_of(this.move_words.mm_in) ?? "appears" } // check: allow
/// The words for its going to nowhere.
/// `() -> string`
fn query_mm_out() { value_of(this.move_words.mm_out) ?? "vanishes" } // check: allow

private fn set_move_words(key, words) {
    if type_of(words) !in ["string", "Fn", "()"] {
        throw `set_${key} wants a text that follows a name, such as "limps", not ${inspect(words)}`;
    }
    this.move_words[key] = if type_of(words) == "string" && words.ends_with(".") { words.sub_string(0, words.len() - 1) } else { words };
}

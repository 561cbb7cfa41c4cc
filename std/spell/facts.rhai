// The part of /std/spell that says what it is called, what kind it is, and how long it takes.

import "/std/game/lists" as lists;

static let name = ();
static let description = "";
static let verb = ();
static let is_mundane = false;
static let seconds = 2;
static let survives = [];

/// Sets what players call it, in one word or several. It is the name of its file unless set.
/// `(name) -> ()`
protected fn set_spell_name(name) {
    lists::check_name("spell", name);
    this.name = name.to_lower();
}

/// What players call it.
/// `() -> string`
fn query_spell_name() {
    this.name ?? MASTER.split("/")[-1].split("_").join(" ").to_lower()
}

/// Sets a sentence or two on what it does, for `spells` and `help`.
/// `(string) -> ()`
protected fn set_spell_desc(text) {
    if type_of(text) != "string" {
        throw `a spell's description is a text, not ${inspect(text)}`;
    }
    text.trim();
    this.description = text;
}

/// What it does, in a sentence or two; or "".
/// `() -> string`
fn query_spell_desc() { this.description }

/// Gives it a verb of its own, for all who know it. Any other use of that verb comes first.
/// `(name) -> ()`
protected fn set_spell_verb(verb) {
    if type_of(verb) != "string" || verb.split() != [verb] || verb == "" {
        throw `a spell's verb is one word, not ${inspect(verb)}`;
    }
    this.verb = verb.to_lower();
}

/// Its own verb, or `()`. One that is mundane has the last word of its name unless it sets another.
fn query_spell_verb() {
    this.verb ?? if this.is_mundane { query_spell_name().split()[-1] }
}

/// With `true` it is no magic, but a special attack or a trick. It is used by its verb and listed by `specials`,
/// and nothing that forbids or resists magic stops it.
/// `(flag?) -> ()`
protected fn set_spell_mundane(is_mundane) {
    this.is_mundane = checked_flag("set_spell_mundane", is_mundane);
}

/// Whether it is no magic.
/// `() -> bool`
fn query_spell_mundane() { this.is_mundane }

/// Sets the seconds that it takes, in which the caster strikes no blows. It is 2 unless set, and with 0 it works at once.
/// `(number) -> ()`
protected fn set_spell_time(seconds) {
    lists::check_range("the time of a spell in seconds", seconds ?? "", 0, 86400);
    this.seconds = seconds;
}

/// The seconds that it takes.
/// `() -> number`
fn query_spell_time() { this.seconds }

/// Names what does not break it off: "blow", "move", or an array of both.
/// `(name | array) -> ()`
protected fn set_spell_survives(what) {
    if !(as_array(what) - ["move", "blow"]).is_empty() {
        throw `a spell survives "move", "blow" or both, not ${inspect(what)}`;
    }
    this.survives = as_array(what);
}

/// What does not break it off, as an array.
fn query_spell_survives() { this.survives }

/// What its caster is busy with: "casting spark".
/// `() -> string`
fn query_spell_doing() {
    if this.is_mundane { "getting ready to " + spoken_name() } else { "casting " + spoken_name() }
}

/// For /std/spell: the name that follows "cast", or if it is mundane, the verb.
protected fn spoken_name() {
    if this.is_mundane { query_spell_verb() } else { query_spell_name() }
}

/// For /std/spell: what a setter was given, which must be a boolean. Nothing counts as `true`.
protected fn checked_flag(setter, flag) {
    if type_of(as_flag(flag)) !in ["bool", "()"] {
        throw `${setter} takes true or false, not ${inspect(flag)}`;
    }
    as_flag(flag) ?? true
}

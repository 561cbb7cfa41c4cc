// The part of /std/living that says who it is. A player's identity is saved with the character.
//
//     set_race_name("dwarf");
//     set_gender(G_FEMALE);
//     set_appearance(["stout", "grey-haired"]);
//     set_title("the Smith");
//     set_alignment(300);
//
// Nothing shows until it is set. A setter takes `()` to unset. The `set_disguise` of an effect changes
// what others read, but not what the `query_` function of each fact gives.

inherit "/std/container";
inherit "./traits";
inherit "./stats";
inherit "/std/object/acts";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/object/wording" as wording;
import "./plain" as plain;

const GREATEST_ALIGNMENT = 1200;
// In the order of their numbers in LPC.
const NUMBERED_GENDERS = ["male", "female", "neuter"];

static let disguise = ();

/// Sets its gender: G_MALE, G_FEMALE, G_NONBINARY, G_NEUTER, or one that the game's file adds.
/// `(name | int?) -> ()`
fn set_gender(gender) {
    let name = if gender in [0, 1, 2] { NUMBERED_GENDERS[gender] } else { gender };
    if name != () && (type_of(name) != "string" || game::rules().query_gender_pronouns(name) == ()) {
        throw `${inspect(gender)} is no gender; give G_MALE, G_FEMALE, G_NONBINARY, G_NEUTER, or one from add_gender in the game's file`;
    }
    set_trait("identity:gender", name);
}

/// Its gender, or `()`.
/// `() -> name?`
fn query_gender() {
    query_trait("identity:gender")
}

/// Its gender as a word to show, or "".
/// `() -> string`
fn query_gender_string() {
    query_gender() ?? ""
}

/// With no gender, or one that the game no longer has, someone with a name is "they" and anything else "it".
/// `() -> map`
fn query_pronouns() {
    let gender = if this.disguise == () { query_gender() } else { seeming("gender", query_gender()) };
    if gender != () {
        game::rules().query_gender_pronouns(gender) ?? wording::THEY
    } else if player_name(this) != () || is_set(OBJ_I_PROPER_NAME) {
        wording::THEY
    } else {
        wording::IT
    }
}

/// Sets its race, which it then answers to. Any will do; those in the game's file may adjust its stats.
/// `(name?) -> ()`
fn set_race_name(race) {
    if race != () && !plain::is_name(race) {
        throw `a race is one to three words in lower case, such as "elf", not ${inspect(race)}`;
    }
    set_trait("identity:race", race);
    vitals_changed();
}

/// Its race, or `()`.
/// `() -> name?`
fn query_race_name() {
    query_trait("identity:race")
}

/// The same as `query_race_name`.
/// `() -> name?`
fn query_race() {
    query_race_name()
}

/// A stat, with what its race adds.
/// `(name) -> number`
fn query_stat(stat) {
    let value = super::query_stat(stat);
    let race = query_trait("identity:race");
    if race == () {
        return value;
    }
    let rules = game::rules();
    max(value + lists::whole("query_race_bonus", rules.query_race_bonus(race, rules.find_stat(stat)?.name ?? stat, this) ?? 0), 1)
}

/// Sets how good or evil it is, from -1200 to 1200. A number beyond those counts as the nearest.
/// `(int?) -> ()`
fn set_alignment(alignment) {
    if alignment != () && type_of(alignment) != "i64" {
        throw `an alignment is a whole number from -${GREATEST_ALIGNMENT} to ${GREATEST_ALIGNMENT}, not ${inspect(alignment)}`;
    }
    set_trait("identity:alignment", if alignment != () { max(-GREATEST_ALIGNMENT, min(alignment, GREATEST_ALIGNMENT)) });
}

/// Adds to its alignment.
/// `(int) -> ()`
fn adjust_alignment(change) {
    set_alignment(query_alignment() + change);
}

/// Its alignment, which is 0 unless set.
/// `() -> int`
fn query_alignment() {
    query_trait("identity:alignment") ?? 0
}

/// Its alignment in a word, such as "good".
/// `() -> string`
fn query_align_text() {
    game::rules().describe_alignment(query_alignment())
}

/// Sets what follows its name, such as "the Brave". It is kept as plain text, of at most 40 characters.
/// `(string?) -> ()`
fn set_title(title) {
    set_trait("identity:title", plain::checked("a title", title, plain::LONGEST_TITLE));
}

/// Its title, or `()`.
/// `() -> string?`
fn query_title() {
    query_trait("identity:title")
}

/// Sets the adjectives that others notice, one or two, as an array or a text: "tall green-eyed".
/// `(name | array?) -> ()`
fn set_appearance(words) {
    let adjectives = if type_of(words) == "string" { words.split() } else { words ?? [] };
    if type_of(adjectives) != "array" || adjectives.len() > plain::MOST_ADJECTIVES || !adjectives.all(|word| plain::is_word(word)) {
        throw `an appearance is one or two adjectives in lower case, such as ["tall", "green-eyed"], not ${inspect(words)}`;
    }
    set_trait("identity:appearance", if !adjectives.is_empty() { adjectives });
}

/// The adjectives of its appearance.
/// `() -> array`
fn query_appearance() {
    query_trait("identity:appearance") ?? []
}

/// Sets how it describes itself. It is kept as plain text on one line, of at most 500 characters, with single quotes only.
/// `(string?) -> ()`
fn set_description(text) {
    let checked = plain::checked("a description", text, plain::LONGEST_SELF_DESCRIPTION);
    set_trait("identity:description", if checked != () { plain::quotable(checked) });
}

/// How it describes itself, or `()`.
/// `() -> string?`
fn query_description() {
    query_trait("identity:description")
}

/// Gives a monster a name that only those who have met it read, in a game with introductions. To the
/// others it is its short description. It can `command("introduce me")`.
/// `(string?) -> ()`
fn set_met_name(name) {
    set_trait("identity:name", plain::checked("a name", name, plain::LONGEST_TITLE));
}

/// What those who have met it call it: "Ann".
/// `() -> string`
fn query_met_name() {
    if player_name(this) != () { capitalize(player_name(this)) } else { query_trait("identity:name") ?? call_other(this, "query_the_name") }
}

/// Its own name in lower case, whoever asks: "ann".
/// `() -> string?`
fn query_real_name() {
    player_name(this) ?? query_trait("identity:name")?.to_lower() ?? query_name()
}

/// What a stranger sees, with no article: "tall elf".
/// `() -> string`
fn query_nonmet_name() {
    if player_name(this) == () || this.disguise?.short != () {
        return short();
    }
    (seeming_appearance() + [seeming_race() ?? "stranger"]).join(" ")
}

/// Whether its name is kept from those who have not met it.
/// `() -> bool`
fn may_be_stranger() {
    query_trait("identity:name") != () && game::rules().query_introductions()
}

/// Whether it knows the name of that living. A monster knows everyone's.
/// `(object) -> bool`
fn query_met(other) {
    true
}

/// Its name if it may be a stranger and `viewer` has met it, and otherwise `()`. A name that a disguise hides is known only to itself.
/// `(object?) -> string?`
fn query_known_name(viewer) {
    if this.disguise != () && this.disguise.short != () {
        return if viewer == this { query_met_name() };
    }
    if may_be_stranger() && (viewer == this || viewer.query_met(this) == true) { query_met_name() }
}

/// The names that anyone may call it by, without having met it.
fn query_nonmet_names() {
    let own = if may_be_stranger() { super::query_names() - [query_real_name()] } else { super::query_names() };
    own + (query_kind_names() - own)
}

/// The names that `this_player()` may call it by.
/// `() -> array`
fn query_names() {
    if !may_be_stranger() {
        return with_titled_name(if query_race_name() == () && this.disguise == () { super::query_names() } else { query_nonmet_names() });
    }
    if this_player() == () || query_known_name(this_player()) != () { with_titled_name(query_nonmet_names() + [query_real_name()]) } else { query_nonmet_names() }
}

// "ann the brave", as `who` and a look show it.
private fn with_titled_name(names) {
    let title = query_trait("identity:title");
    if title == () || this.disguise != () || names.is_empty() {
        return names;
    }
    names + [`${player_name(this) ?? query_trait("identity:name") ?? names[0]} ${title}`.to_lower()]
}

/// Its plural names, with that of its race.
/// `() -> array`
fn query_pnames() {
    if query_race_name() == () && this.disguise == () { super::query_pnames() } else { super::query_pnames() + query_kind_names().map(pluralize) }
}

/// Its adjectives, with its appearance and gender.
/// `() -> array`
fn query_adjs() {
    let appearance = query_trait("identity:appearance");
    let gender = query_trait("identity:gender");
    if this.disguise != () {
        appearance = seeming("appearance", appearance);
        gender = seeming("gender", gender);
    }
    if appearance == () && gender == () { super::query_adjs() } else { super::query_adjs() + (appearance ?? []) + ([gender] - [()]) }
}

/// The nouns that it answers to for what it is.
protected fn query_kind_names() {
    let race = seeming_race();
    if race == () { [] } else if " " in race { [race, race.split()[-1]] } else { [race] }
}

/// Who it is, as `viewer` reads it on looking: "She is Ann the Brave, a tall female elf." It is "" if nothing is set.
/// `(object?) -> string`
fn describe_identity(viewer) {
    let is_stranger = may_be_stranger() && query_known_name(viewer) == ();
    let title = if !is_stranger { seeming("title", query_title()) };
    let adjectives = seeming_appearance() + ([seeming("gender", query_gender())] - [(), "neuter"]);
    let own_noun = if this.disguise?.name == () { this.disguise?.names?[0] ?? if player_name(this) == () { query_name() ?? "creature" } };
    let noun = seeming_race() ?? own_noun ?? "person";
    let phrases = [];
    if !adjectives.is_empty() || seeming_race() != () {
        phrases.push(with_article((adjectives + [noun]).join(" ")));
    }
    if title != () || !phrases.is_empty() && (query_known_name(viewer) != () || is_set(OBJ_I_PROPER_NAME)) {
        phrases.insert(0, ([call_other(this, "query_the_name", viewer), title] - [()]).join(" "));
    }
    let text = if phrases.is_empty() { "" } else { word_act(viewer, "{They} {are} {1}.", phrases.join(", ")) };
    if viewer == this && query_trait("identity:alignment") != () {
        text += `Your alignment is ${query_align_text()}.` + "\n";
    }
    if seeming("description", query_description()) != () {
        // Led in and quoted, so that it cannot pass for a line of the game's.
        text += word_act(viewer, "In {their} own words: \"{1}\"", query_description());
    }
    text
}

protected fn default_long(viewer) {
    if describe_identity(viewer) == "" { super::default_long(viewer) } else { "" }
}

/// Takes on a disguise. An override must call `super`.
/// `(map?) -> ()`
protected fn effects_changed(lent) {
    this.disguise = lent?.disguise;
    super::effects_changed(lent);
}

// A fact as others see it. A disguise that hides the name hides all that it does not replace.
private fn seeming(fact, own) {
    if this.disguise == () { own } else { this.disguise[fact] ?? if this.disguise.short == () { own } }
}

private fn seeming_race() {
    seeming("race", query_race_name())
}

private fn seeming_appearance() {
    seeming("appearance", query_appearance()) ?? []
}

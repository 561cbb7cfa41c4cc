// The part of /std/room that has places to put things: on a table, under a bed.
//
//     add_subloc("on table", (), ["oak table"]);
//     add_subloc("under bed");
//     add_object("./slipper", 1, "under bed");
//
// Players type "put cup on table", "look under bed" and "get all from under bed". The things are in the room
// itself. What is under, behind or in something is left out of the room's description, but can be named.

inherit "/std/container";

const SYNONYMS = #{ onto: "on", upon: "on", beneath: "under", underneath: "under", below: "under", into: "in", inside: "in" };
const PREPOSITIONS = ["on", "under", "behind", "in", "by", "beside", "against", "at", "above", "over", "among", "between"];

// The sub-location that each phrase such as "on oak table" means.
static let spots = mapping();

/// With no `owner`, adds a place to put things, named by a preposition and a noun: "on table". `ids` are other
/// nouns or whole phrases for it. With an owner it adds a line to the description, as in any container.
/// `(name, name | object | function | flag?, name | array?) -> ()`
fn add_subloc(name, owner, ids) {
    if owner != () && owner != 0 {
        return super::add_subloc(name, owner);
    }
    let words = if type_of(name) == "string" { plain_words(name) } else { [] };
    if words.len() < 2 || words[0] !in PREPOSITIONS {
        throw `a place to put things is named like "on table", with one of ${and_list(PREPOSITIONS)} first, not ${inspect(name)}`;
    }
    for id in [name] + as_array(ids ?? []) {
        let other = plain_words(id);
        this.spots[(if other.get(0) in PREPOSITIONS { other } else { [words[0]] + other }).join(" ")] = words.join(" ");
    }
}

/// Takes a sub-location away. What lay there is left on the floor.
/// `(name) -> ()`
fn remove_subloc(name) {
    super::remove_subloc(name);
    let spot = this.spots[plain_words(name).join(" ")];
    if spot != () {
        call_other(subinventory(spot), "set_subloc", ());
        for phrase in this.spots.keys().filter(|phrase| this.spots[phrase] == spot) {
            this.spots.remove(phrase);
        }
    }
}

/// The names of its sub-locations.
/// `() -> array`
fn query_sublocs() {
    (super::query_sublocs() ?? []) + spot_names()
}

/// The place to put things that a phrase such as "beneath the bed" means, or `()`. A bare noun means one that
/// is open to view; or with `may_conceal` as `true`, failing that, any.
/// `(string, flag?) -> name?`
fn find_subloc(phrase, may_conceal) {
    if this.spots.is_empty() {
        return ();
    }
    let wanted = plain_words(phrase).join(" ");
    let named = PREPOSITIONS.map(|word| this.spots[`${word} ${wanted}`]) - [()];
    this.spots[wanted] ?? named.find(|spot| !is_concealing(spot)) ?? if as_flag(may_conceal) == true { named.get(0) }
}

/// A line such as "cup on the table" as `[things, subloc]`, or `()` if it does not end in a place to put things.
fn split_at_subloc(line) {
    let words = if this.spots.is_empty() { [] } else { (line ?? "").split() };
    for at in max(words.len() - 8, 1)..words.len() {
        let spot = this.spots[plain_words(words.extract(at).join(" ")).join(" ")];
        if spot != () {
            return [words.extract(0, at).join(" "), spot];
        }
    }
}

/// The things that lie in a sub-location; or with `()`, in none.
/// `(name?) -> array`
fn subinventory(name) {
    all_inventory().filter(|thing| thing.query_subloc() == name)
}

/// A place to put things as it stands in a sentence: "under the bed".
/// `(name) -> string`
fn word_subloc(name) {
    name.split(" ", 2).join(" the ")
}

/// What `viewer` reads on looking at a place to put things.
/// `(name, object?) -> string`
fn describe_subloc(name, viewer) {
    let things = visible(subinventory(name), viewer);
    if things.is_empty() { `There is nothing ${word_subloc(name)}.` + "\n" } else { spot_line(name, things) }
}

/// The lines of the description for those things, each where it lies.
protected fn describe_lying(things) {
    let text = "";
    if !this.spots.is_empty() {
        for spot in spot_names() {
            let there = things.filter(|thing| thing.query_subloc() == spot);
            text += if there.is_empty() { "" } else { spot_line(spot, there) };
            things = things - there;
        }
    }
    if things.is_empty() { text } else { text + capitalize(describe_things(things)) + if are_several(things) { " are here.\n" } else { " is here.\n" } }
}

private fn spot_line(name, things) {
    `${capitalize(word_subloc(name))} ${if are_several(things) { "are" } else { "is" }} ${describe_things(things)}.` + "\n"
}

private fn spot_names() {
    this.spots.keys().filter(|phrase| this.spots[phrase] == phrase)
}

private fn is_concealing(name) {
    name.split(" ")[0] in CONCEALING_PREPOSITIONS
}

private fn plain_words(phrase) {
    phrase.to_lower().split().filter(|word| word != "the").map(|word, index| if index == 0 { SYNONYMS[word] ?? word } else { word })
}

// Helpers for the text that players read.

/// The text, ending in a newline.
fn as_line(text) {
    if text.ends_with("\n") { text } else { text + "\n" }
}

/// The things in words, with alike ones counted: "two small knives, twelve gold coins and
/// Alice". In place of a thing there may be a `[thing, units]` pair, as `match_items` gives.
fn describe_things(things) {
    let kinds = mapping();
    for entry in things {
        let thing = if type_of(entry) == "array" { entry[0] } else { entry };
        let units = if type_of(entry) == "array" { entry[1] } else { units_of(thing) };
        let name = name_units(thing, 1);
        kinds[name] = #{ sample: thing, units: units + (kinds[name]?.units ?? 0) };
    }
    and_list(kinds.keys().map(|name| {
        let kind = kinds[name];
        if kind.units == 1 { name } else { name_units(kind.sample, kind.units) }
    }))
}

/// Calls `act(thing, units)` for each `[thing, units]` pair; it gives the number of units
/// that it dealt with. The answer is all those in words, or `()` if there were none.
/// Unlike `describe_things` afterwards, this names things that merge or vanish in the act.
fn describe_handled(portions, act) {
    let kinds = mapping();
    for portion in portions {
        let thing = portion[0];
        // An earlier act may have ended it.
        if thing == () {
            continue;
        }
        let name = name_units(thing, 1);
        let before = kinds[name]?.units ?? 0;
        let expected = before + portion[1];
        let words = if expected == 1 { name } else { name_units(thing, expected) };
        let units = before + act.call(thing, portion[1]);
        if units > before {
            kinds[name] = #{ units: units, words: if units == expected { words } else { name_units(thing, units) } };
        }
    }
    if !kinds.is_empty() { and_list(kinds.values().map(|kind| kind.words)) }
}

/// Whether the things take a verb in the plural: there are several, or a heap of several.
fn are_several(things) {
    things.len() > 1 || things.some(|thing| units_of(thing) > 1)
}

private fn units_of(thing) {
    if inherits(thing, "/std/heap") { query_resources(thing) } else { 1 }
}

// Isolated, so that one faulty description cannot spoil a whole room's.
private fn name_units(thing, count) {
    isolate(|| thing.describe_units(count)) ?? if count == 1 { "something" } else { number_word(count) + " things" }
}

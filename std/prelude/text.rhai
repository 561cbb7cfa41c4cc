// Helpers for the text that players read.

/// The text, ending in a newline.
/// `(string) -> string`
fn as_line(text) {
    if text.ends_with("\n") { text } else { text + "\n" }
}

/// One item of an array at random, or `()` if it is empty. The same `seed`, a whole number, always picks the same.
/// `(array, int?) -> any?`
fn one_of_list(list, seed) {
    if !list.is_empty() { list[if seed == () { random(list.len()) } else { abs(seed % list.len()) }] }
}

/// Calls `act(thing, units)` for each `[thing, units]` pair; it gives the number of units
/// that it dealt with. The answer is all those in words, or `()` if there were none.
/// Unlike `describe_things` afterwards, this names things that merge or vanish in the act.
/// If there are several, each act is a `bystander`, and `this_player()` is told of one that fails.
/// `(array, function) -> string?`
fn describe_handled(portions, act) {
    let is_batch = portions.len() > 1;
    let kinds = mapping();
    // Only the keys matter.
    let failed = mapping();
    if is_batch {
        this_player().set_move_batch(true);
    }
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
        let units = if is_batch { bystander(|| before + act.call(thing, portion[1])) } else { before + act.call(thing, portion[1]) };
        if units == () {
            failed[name] = true;
        } else if units > before {
            kinds[name] = #{ units: units, words: if units == expected { words } else { name_units(thing, units) } };
        }
    }
    if is_batch {
        this_player().set_move_batch(false);
    }
    for name in failed {
        tell_object(this_player(), `Nothing comes of trying that with ${name}.` + "\n");
    }
    if !kinds.is_empty() { and_list(kinds.values().map(|kind| kind.words)) }
}

/// Whether the things take a verb in the plural: there are several, or a heap of several.
/// `(array) -> bool`
fn are_several(things) {
    things.len() > 1 || things.some(|thing| (thing.num_heap() ?? 1) > 1)
}

private fn name_units(thing, count) {
    describe_things([[thing, count]])
}

// Makes and names so many things of a file, for recipes and for the rewards of quests. A count of a heap is its units.

import "/std/trade" as trade;

const MOST = 10000;

/// The count, or 1 for `()`. It is an error unless it is a whole number from 1 to 10,000.
protected fn checked_count(count) {
    if count != () && (type_of(count) != "i64" || count !in 1..=MOST) {
        throw `a count is a whole number from 1 to ${MOST}, not ${inspect(count)}`;
    }
    count ?? 1
}

/// That many in words: "two red apples".
protected fn describe(path, count) {
    describe_things([[load_object(path), count]])
}

/// Within `trade::attempt`: the new things, which lie nowhere. It calls the deal off if they cannot all be made.
protected fn make(path, count) {
    let things = [];
    while things.len() < count {
        let thing = clone(path) ?? refuse(path, count);
        if inherits(thing, "/std/heap") {
            return if thing.set_heap_size(count) { [thing] } else { refuse(path, count) };
        }
        things.push(thing);
    }
    things
}

private fn refuse(path, count) {
    trade::call_off(`The world has no room for ${describe(path, count)} just now.`)
}

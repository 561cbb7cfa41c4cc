// Cloning a rare thing, or something commoner in its place. `man crafts` tells what counts as existing.

/// A clone of the file that `resolve_unique` chooses, or `()` if it chooses none or the pools refuse.
/// `(name, int?, name | array | flag?, flag?, number?) -> object?`
fn clone_unique(rare, most, alternatives, always, chance) {
    let path = resolve_unique(rare, most, alternatives, always, chance);
    if path != () { clone(path) }
}

/// The path `rare` if fewer than `most` of it exist, stored ones too; and otherwise one of the alternatives, or `()`.
/// All but `rare` are optional. `most` is 1 unless given, and `chance` the percentage of tries that ask for it at all.
/// `alternatives` is a path, or an array of paths and `[path, weight]` pairs. With `always` as `false` the weights
/// are percentages, and what they leave of 100 is the chance of nothing. A path with no weight has an even share of 100.
/// `(name, int?, name | array | flag?, flag?, number?) -> name?`
fn resolve_unique(rare, most, alternatives, always, chance) {
    if random(100) < (chance ?? 100) && may_clone(rare, most ?? 1) {
        return rare;
    }
    let entries = if type_of(alternatives) == "array" { alternatives } else { [alternatives] - [(), 0] };
    let pairs = entries.map(|entry| if type_of(entry) == "string" { [entry, max(100 / entries.len(), 1)] } else { entry });
    for pair in pairs.filter(|pair| type_of(pair) != "array" || pair.map(|part| type_of(part)) != ["string", "i64"]) {
        throw `an alternative is a path or a [path, weight] pair, not ${inspect(pair)}`;
    }
    let total = pairs.reduce(|sum, pair| sum + pair[1], 0);
    let roll = random(if always in [false, 0] { max(total, 100) } else { total });
    for pair in pairs {
        roll -= pair[1];
        if roll < 0 {
            return pair[0];
        }
    }
}

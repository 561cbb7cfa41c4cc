// How deep things lie in each other. /std/object imports this.

/// The most holders that the driver lets a thing have.
const DEEPEST = 100;

/// What holds `ob`, what holds that, and so on outwards.
fn holders_of(ob) {
    let holders = [];
    let holder = environment(ob);
    while holder != () {
        holders.push(holder);
        holder = environment(holder);
    }
    holders
}

/// Whether `ob`, or anything inside it, would lie too deep if `ob` had that many holders.
fn is_too_deep(ob, depth) {
    // Most things hold too few others for their order to matter.
    if depth + deep_inventory(ob).len() <= DEEPEST {
        return false;
    }
    let layer = [ob];
    while depth <= DEEPEST && !layer.is_empty() {
        let inner = [];
        for holder in layer {
            inner += all_inventory(holder);
        }
        layer = inner;
        depth += 1;
    }
    !layer.is_empty()
}

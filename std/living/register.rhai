// Knows which livings have called `set_living_name`, for `find_living`.

// Each name's livings, as the keys of a mapping, which forgets the dead by itself.
static let named = #{};
static let names_before_sweep = 100;

/// For /std/living: notes the calling living's name, and forgets its `former` one.
fn note_name(name, former) {
    let caller = previous_object();
    if former != () && former != name && former in this.named {
        this.named[former].remove(caller);
    }
    if name == () {
        return;
    }
    if name !in this.named {
        sweep();
        this.named[name] = mapping();
    }
    this.named[name][caller] = true;
}

/// For `find_living`: the livings of that name, oldest first. A blueprint counts only if it stands somewhere.
fn query_named(name) {
    (this.named[name]?.keys() ?? []).filter(|who| who.query_living_name() == name && (is_clone(who) || environment(who) != ()))
}

// A game may give each monster a name of its own.
private fn sweep() {
    if this.named.len() >= this.names_before_sweep {
        this.named = this.named.filter(|name, livings| !livings.is_empty());
        this.names_before_sweep = 2 * this.named.len() + 100;
    }
}

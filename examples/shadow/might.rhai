// A shadow that makes a living stronger for a minute, without a change to the living's file.
//
//     eval clone("/doc/examples/shadow/might").bless(this_player())
//     stats

// A shadow has no place and no name, so it inherits nothing.

fn bless(target) {
    // Calls to the target from outside now come here first. One blessing is enough.
    if target.is_mighty() == true || !shadow(target) {
        destruct(this);
        return false;
    }
    tell_object(target, "Your arms swell with might.\n");
    set_alarm(60.0, 0.0, wear_off);
    true
}

// The target seems to have this function for as long as the shadow lasts.
fn is_mighty() {
    true
}

// A shadow's own call to its target goes past it, to the real function.
fn query_stat(stat) {
    query_shadowed().query_stat(stat) + if stat == SS_STR { 10 } else { 0 }
}

private fn wear_off() {
    tell_object(query_shadowed(), "Your might ebbs away.\n");
    destruct(this);
}

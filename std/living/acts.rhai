// The part of /std/living that tells others what it does, each from their own side.
//
//     write("You poke " + victim.query_seen_name(this_player()) + " in the ribs.\n");
//     this_player().show_act_on(victim, "pokes {} in the ribs");
//
// The victim reads "Ann pokes you in the ribs.", the others "Ann pokes Bob in the
// ribs.", and those in the dark "Someone pokes someone in the ribs."
//
// `act`, in /std/object/acts, words both lines at once, and knows pronouns.

inherit "/std/object/acts";

/// What `viewer` calls it: "you", "Ann", "the grey cat", or "someone" if it is dark or they cannot see it.
/// `(object?) -> string`
fn query_seen_name(viewer) {
    if viewer == this {
        "you"
    } else if can_see(viewer) && (call_other(this, "is_visible") != false || viewer != () && this in visible([this], viewer)) {
        own_name(viewer)
    } else {
        "someone"
    }
}

/// Whether everyone in the light calls it by `query_the_name()`: it can be seen, and is a stranger to no one.
/// `() -> bool`
fn is_plain_to_see() {
    // `is_listed` is the quicker question, and nearly always settles it.
    (this.is_listed() || this.is_visible()) && this.may_be_stranger() != true
}

/// Tells the others in its room, but for `skip`, what it does: `show_act("yawns")` gives
/// "Ann yawns." The deed may be a function that words it for each onlooker.
/// `(string | function, object | array?) -> ()`
fn show_act(deed, skip) {
    show_act_in(environment(), deed, skip);
}

/// As `show_act`, for a deed done to a living. The first `{}` in it stands for `target`.
/// `(object, string, object | array?) -> ()`
fn show_act_on(target, deed, skip) {
    let parts = deed.split("{}", 2);
    let unaware = if skip == () { [this] } else { as_array(skip) + [this] };
    if environment(target) != environment() || environment().is_lit() == false || !reads_alike(this) || !reads_alike(target) {
        show_act(|onlooker| parts.join(target.query_seen_name(onlooker)), skip);
        return;
    }
    // In the light only the target reads differently, so a fight costs the same in any crowd.
    let name = own_name();
    tell_room(environment(), report(name, parts.join(target.query_the_name())), unaware + [target]);
    if target !in unaware {
        tell_object(target, report(name, parts.join("you")));
    }
}

/// As `show_act`, in a room that it need not be in.
/// `(object, string | function, object | array?) -> ()`
protected fn show_act_in(room, deed, skip) {
    let unaware = if skip == () { this } else { as_array(skip) + [this] };
    if type_of(deed) == "string" && (room.is_lit() ?? true) && reads_alike(this) {
        // All read the same, so a crowd costs no more than one.
        tell_room(room, report(own_name(), deed), unaware);
    } else {
        tell_room(room, |onlooker| report_for(onlooker, deed), unaware);
    }
}

// Asked from outside, as a bystander is, so that one whose name is broken can still walk, flee and die.
private fn own_name(viewer) {
    call_other(this, "query_the_name", viewer)
}

private fn reads_alike(who) {
    bystander(|| who.is_plain_to_see()) != false
}

private fn report_for(onlooker, deed) {
    if this.query_prop(LIVE_I_SNEAK) == true && !can_see(onlooker, this) || this.is_unseen_by(onlooker) == true {
        return ();
    }
    report(call_other(this, "query_seen_name", onlooker), if type_of(deed) == "Fn" { deed.call(onlooker) } else { deed })
}

private fn report(name, deed) {
    capitalize(name) + if deed.starts_with("'s ") || deed.starts_with(", ") { "" } else { " " } + deed + if deed.ends_with("!") || deed.ends_with("?") || deed.ends_with(".") { "\n" } else { ".\n" }
}

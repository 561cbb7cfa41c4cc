// The shadow that /std/mount puts on its rider, so that those on foot pay nothing for riding.

static let steed = ();

protected fn create() {
    set_resources(0);
}

/// For /std/mount: seats a living on the caller, and tells whether it could.
fn seat(rider) {
    if this.steed != () || !inherits(previous_object(), "/std/mount") {
        return false;
    }
    this.steed = previous_object();
    shadow(rider)
}

/// For /std/mount: the rider.
fn query_seated() {
    query_shadowed()
}

/// For /std/mount: ends the ride.
fn unseat() {
    destruct(this);
}

/// The mount that the living rides. One that is on foot gives `()`.
fn query_steed() {
    this.steed
}

/// Takes the mount along, unless the rider vanishes, goes unannounced or is forced.
fn move_living(how, dest, force) {
    let rider = query_shadowed();
    let steed = this.steed;
    let from = environment(rider);
    let to = if steed != () && how !in ["M", "X"] && force !in [true, 1] { load_object(dest) };
    if to == () {
        return keep_together(rider.move_living(how, dest, force));
    }
    let objection = steed.query_objection_to(to);
    if objection != () {
        tell_object(rider, objection + "First \"dismount\".\n");
        return MOVE_REFUSED;
    }
    // The mount goes first, so that the two are together when the room's hooks see the rider.
    let outcome = steed.carry_rider_to(to);
    if outcome == MOVE_OK {
        outcome = rider.move_living(how, to);
        if outcome != MOVE_OK {
            steed.carry_rider_to(from, true);
        }
    }
    keep_together(outcome)
}

/// A rider who is moved in this way leaves the mount behind.
fn move(dest, force) {
    keep_together(query_shadowed().move(dest, force))
}

/// A room that asks is told the mount's.
fn query_fatigue() {
    bearer().query_fatigue()
}

/// A room tires the mount.
fn add_fatigue(points) {
    bearer().add_fatigue(points);
}

/// The rider "rides".
fn query_m_out() { "rides" }

/// The rider arrives on the mount.
fn query_m_in() { "rides in on " + this.steed.query_art_name() }

/// Names the mount too.
fn query_extra_short() {
    query_shadowed().query_extra_short() + riding()
}

/// Names the mount too.
fn describe_units(count) {
    query_shadowed().describe_units(count) + riding()
}

/// Names the mount too.
fn long(viewer) {
    query_shadowed().long(viewer) + query_shadowed().word_act(viewer, "{are} riding {a 1}.", this.steed)
}

private fn riding() {
    " on " + this.steed.query_art_name()
}

private fn bearer() {
    if inherits(previous_object(), "/std/room") { this.steed } else { query_shadowed() }
}

private fn keep_together(outcome) {
    if this != () && (this.steed == () || environment(this.steed) != environment(query_shadowed())) {
        destruct(this);
    }
    outcome
}

// The part of /std/player that keeps a body safe in limbo while its link is dead.

// The name of the room that it left, since the room itself may be made anew meanwhile.
static let left_room = ();

/// The name of the room where the player stands, or stood when their link died.
nomask fn query_location() {
    this.left_room ?? file_name(environment())
}

/// Called by the driver when the link is lost.
/// A lost link is no way out of a fight: the body stays until that is over.
protected fn net_dead() {
    if this.query_attack() == () {
        enter_limbo();
    }
}

/// Takes the body to limbo if its link was lost in the fight.
protected fn fight_ended() {
    if !interactive(this) && this.left_room == () {
        enter_limbo();
    }
}

private fn enter_limbo() {
    this.show_act("fades from sight");
    this.left_room = query_location();
    this.move(LIMBO, true);
}

/// Called by the driver while the old connection can still be told that a new login has the body.
protected fn taken_over() {
    tell_object(this, "Your character has been taken over by another connection.\n");
}

/// Called by the driver when a login has taken up this body.
protected fn reconnected() {
    this.apply_options();
    tell_object(this, "You take up where you left off.\n\n");
    leave_limbo();
    this.watch_mending();
    this.look_around();
}

/// The room that had that name when the body left it for limbo, as `move` takes it.
protected fn find_left_room(name) {
    name
}

/// Brings the body back to the room that it left, or to the start room if that is gone.
protected fn leave_limbo() {
    let room = this.left_room;
    if room == () {
        return;
    }
    this.left_room = ();
    if room == LIMBO || isolate(|| this.move(find_left_room(room), true)) != MOVE_OK {
        isolate(|| this.move(call_other(SECURITY, "query_start_room", this), true));
    }
    this.show_act("fades back into sight");
}

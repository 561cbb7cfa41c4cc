// Where a body waits while its link is dead, or while the start room does not load.

inherit "/std/room";

protected fn create_room() {
    set_short("Limbo");
    set_long("Grey mist lies on every side. The world is out of reach for now.\n");
    add_prop(ROOM_M_NO_ATTACK, true);
}

// Effects stand still for as long as their target waits here.
protected fn enter_inv(body, from) {
    super::enter_inv(body, from);
    call_other(deep_inventory(body), "wake_effect");
}

protected fn leave_inv(body, to) {
    call_other(deep_inventory(body), "wake_effect");
}

// Those who wait here are out of harm's way, and out of sight.
protected fn describe_contents(viewer) {
    ""
}

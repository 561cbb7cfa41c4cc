// An effect for anything: a living, a thing or a room. A second one adds its time to the first.
//
//     eval present("knife", this_player()).add_effect("/doc/examples/effect/glow")

inherit "/std/effect";

fn create_effect() {
    set_short("glow");
    set_kind(["light", "magic"]);
    set_duration(300);
    set_stacking("extend", 3);
    modify_prop(OBJ_I_LIGHT, 1);
    set_description("A pale light clings to {them}.");
}

fn on_start(target) {
    // A room has a light of its own.
    if inherits(target, "/std/room") {
        modify_prop(ROOM_I_LIGHT, 1);
    }
}

fn on_end(target, why) {
    tell_nearby("A pale light fades away.");
}

// A door with verbs and words of its own, and a bolt that needs no key. It leads to a room without
// another side, so it is worked from here alone. To hang it where you stand:
//
//     eval clone("/doc/examples/door/gate").move(environment(this_player()), true)

inherit "/std/door";

fn create_door() {
    set_door_id("orchard gate");
    set_door_name("gate");
    set_adj("wicket");
    set_door_desc("It is grey with lichen, and has a wooden bar.\n");
    set_other_room("../room/orchard");
    set_pass_command("orchard");

    set_open_desc("A wicket gate stands open on an orchard.\n");
    set_closed_desc("A wicket gate shuts off an orchard.\n");
    set_fail_pass("The gate is in the way.\n");
    set_open_command(["open", "push"]);
    set_open_mess(["pushes the gate open with a creak.\n"]);

    set_lock_name("bar");
    set_lock_desc("You could bar or unbar the gate with it.\n");
    set_lock_command(["lock", "bar"]);
    set_unlock_command(["unlock", "unbar"]);
    set_fail_open([(), "The gate is barred.\n"]);
    set_locked(true);
}

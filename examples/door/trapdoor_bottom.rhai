// The lower side of ./trapdoor_top. The id pairs the two; all else is this side's own.

inherit "/std/door";

fn create_door() {
    set_door_id("example trapdoor");
    set_door_name("trapdoor");
    set_long("Pale roots hang between its planks.\n");
    set_other_room("../room/orchard");
    set_pass_command("up");
    set_key("example brass");
    // Both sides start alike, since either room may be loaded first.
    set_locked(true);
}

// The upper side of a locked trapdoor. ../room/orchard has it, by `add_object`.
//
//     goto /doc/examples/room/orchard
//     unlock trapdoor
//     open trapdoor
//     down

inherit "/std/door";

fn create_door() {
    set_door_id("example trapdoor");
    set_door_name("trapdoor");
    set_long("Its planks are green with moss, all but the brass lock.\n");
    set_other_room("../room/cellar");
    set_pass_command("down");
    set_key("example brass");
    set_locked(true);
}

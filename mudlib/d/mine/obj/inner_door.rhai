// The pay office's side of its door. It needs no key, so that no one is ever locked in.

inherit "/std/door";

fn create_door() {
    set_door_id("mine:pay_office");
    set_door_name("stout door");
    set_long("On this side it has a latch, which draws the bolt.\n");
    set_other_room("../gallery");
    set_pass_command("west");
    set_locked(true);
}

fn open_me() {
    set_locked(false);
    super::open_me()
}

// The gallery's side of the door to the pay office.

inherit "/std/door";

fn create_door() {
    set_door_id("mine:pay_office");
    set_door_name("stout door");
    set_long("PAY OFFICE, it says, in flaking gilt. The brass keyhole is bright with use, and there are "
        + "scratches below it, where someone short has stood on tiptoe.\n");
    set_other_room("../pay_office");
    set_pass_command("east");
    set_key("mine:pay_office");
    set_locked(true);
    enable_reset();
}

fn reset_door() {
    set_locked(true);
}

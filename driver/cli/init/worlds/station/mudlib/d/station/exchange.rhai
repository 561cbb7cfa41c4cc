inherit "/std/bank";

fn create_room() {
    set_short("The exchange");
    set_long("This is the only carpet within four light years. One terminal stands in the middle of it, below a "
        + "ticker of prices from home. The concourse is to the north.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item("carpet", "People come in just to stand on it.\n");
    add_item(["ticker", "prices"], "The news is four years old, and the crew bet on it anyway.\n");
    add_cmd_item("terminal", ["read", "examine"], "YOUR CREDITS ARE IMPORTANT TO US. Please \"deposit all\".\n");

    add_exit("./concourse", "north");
}

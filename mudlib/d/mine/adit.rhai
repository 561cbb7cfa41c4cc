inherit "./lib/room";

fn create_mine_room() {
    set_short("The adit");
    set_long("The tunnel is just too low to stand in. Water drips from the props and runs away between the "
        + "rails, and the walls are dotted with the stubs of candles. Daylight is a grey stamp to the west. The "
        + "dark goes on east.\n");

    add_item(["tunnel", "walls", "wall"], "You can count the pick marks. Each yard was somebody's month.\n");
    add_item("water", "It finds the gap in your collar at the first attempt.\n");
    add_item(["props", "prop"], "White fungus grows on them, in the shape of ears.\n");
    add_item(["rails", "rail"], "Something heavy has been dragged along one of them.\n");
    add_item(["stubs", "candles", "candle", "stub"], "Each has been nibbled down to the clay.\n");
    add_item("daylight", "It looks a long way off already.\n");

    add_exit("./shaft_head", "east");
    add_exit("../moor/mine_mouth", "west");
}

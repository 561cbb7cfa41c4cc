inherit "/std/room";

fn create_room() {
    set_short("The concourse");
    set_long("The deck curves up ahead of you and behind, and a long window in the floor shows the stars going "
        + "round. The stores are north, the exchange south, the workshop east and Arrivals west. A ladder climbs "
        + "to traffic control.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item("deck", "Walk far enough, and you would come up behind yourself.\n");
    add_item(["window", "floor", "stars"], "Once a minute a wrecked tug swings past, snagged on the hull by its own line.\n");
    add_item("ladder", "You weigh a little less on every rung.\n");

    add_exit("./stores", "north");
    add_exit("./workshop", "east");
    add_exit("./exchange", "south");
    add_exit("./arrivals", "west");
    add_exit("./control", "up");

    add_object("./obj/board");
}

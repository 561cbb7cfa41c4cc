inherit "./lib/room";

fn create_downs_room() {
    set_short("The edge of the mire");
    set_long("A lawn of bright moss stretches away, and quivers when you cough. Cotton grass marks the last of "
        + "the footing. Some way out there is a hat. Tussocks lead east to the well, and south to the peat.\n");

    add_item(["mire", "lawn", "moss"], "It is eleven feet deep, by the last pole that was got back.\n");
    add_item(["cotton grass", "grass", "footing"], "Where it grows, you may stand. It has been wrong.\n");
    add_item("hat", "Do not go back for it.\n");
    add_item(["tussocks", "tussock"], "Each is just too small for both feet.\n");
    add_item("well", "A thorn tree marks it.\n");
    add_item("peat", "It is what the mire is going to be.\n");
    add_cmd_item("hat", ["get", "take"], "There is a headstone in the churchyard about that.\n");
    set_no_exit_msg(["north", "west", "northwest"], "The moss takes your leg to the knee, by way of a sample.");

    add_exit("./well", "east");
    add_exit("./peat", "south");
}

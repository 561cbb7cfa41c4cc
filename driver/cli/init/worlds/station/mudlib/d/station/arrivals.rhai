// Where players enter the game, and answer the questions of /secure/game.rhai.

inherit "/std/room";

fn create_room() {
    let is_anywhere = query_setting("recover.anywhere") == "true";
    let advice = if is_anywhere { "You may \"quit\" anywhere" } else { "Come back here to \"quit\"" };
    set_short("Arrivals");
    set_long("Forty seats face a departures screen on which every line says DELAYED. An immigration desk hums to "
        + "itself under a poster for newcomers. The concourse is to the east, the canteen north and the medbay south.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["seats", "seat"], "They were moulded to fit an average of several species.\n");
    add_item(["screen", "departures screen"], "No ship will come in or go out until the beacon is mended.\n");
    add_item(["desk", "immigration desk"], "It has never refused anyone. There is nowhere to send them.\n");
    add_cmd_item("poster", ["read", "examine"], "STRANDED? Traffic control is hiring. Go east and up, and \"ask "
        + "controller about work\".\n" + `LEAVING? ${advice}, and we will hold your baggage.` + "\n");

    add_exit("./canteen", "north");
    add_exit("./concourse", "east");
    add_exit("./medbay", "south");

    add_object("./obj/locker");
}

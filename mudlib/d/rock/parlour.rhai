inherit "/d/village/lib/busy_room";

fn create_room() {
    set_short("The Bucca's parlour");
    set_long("The cave has been furnished from nine wrecks, with room left for a tenth. A ship's lantern burns on "
        + "a captain's table, and a figurehead has been sat at it for company. The only way out is south.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["cave", "parlour", "wrecks", "room"], "He has good taste, and has never paid for any of it.\n");
    add_item(["lantern", "ship's lantern"], "On dirty nights he takes it for a walk along the reef.\n");
    add_item(["table", "captain's table"], "It is laid for two, with barnacles.\n");
    add_item("barnacles", "They came with the table.\n");
    add_item("figurehead", "She has the look of having heard all his stories.\n");

    add_exit("./zawn", "south");

    add_npc("./npc/bucca");
    add_my_desc(describe_absence);
}

private fn describe_absence() {
    if !all_livings().some(|being| inherits(being, "./npc/bucca")) {
        "The Bucca has gone out with the tide. Come back in five minutes.\n"
    }
}

// Where a newcomer with no money is armed. No shop buys what the parish lends.

inherit "./lib/busy_room";

fn create_room() {
    set_short("The watch house");
    set_long("The whole of the village watch is asleep in a chair, with his boots on the stove. Along one wall "
        + "runs a rack, where the parish keeps arms for anyone willing to go in his place. A placard is nailed "
        + "above it. The lane is to the north.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["watch", "watchman", "village watch"],
        "He is keeping an eye on things from the inside of the lid.\n");
    add_item("chair", "It has been on two legs since harvest.\n");
    add_item(["boots", "boot"], "They are just beginning to smoke.\n");
    add_item("stove", "It is the best guarded thing in the parish.\n");
    add_item(["rack", "wall"], "Whatever it holds is there for the taking. When it is bare, look in again in "
        + "five minutes: more turns up when the parish can afford it.\n");
    add_cmd_item("placard", ["read", "examine"], "VOLUNTEERS: \"get hatchet\", \"get jack\" and \"get torch\". "
        + "Then \"wield hatchet\" and \"wear jack\". Do not \"light torch\" until you reach the mine, which is "
        + "east along the lane and over the moor. If the rack is bare, look in again in five minutes.\n");
    add_cmd_item(["watch", "watchman", "village watch"], "wake", "\"Move along,\" he says, without waking.\n");

    add_exit("./lane", "north");

    add_object("./obj/hatchet");
    add_object("./obj/jack");
    add_object("./obj/parish_torch");
    add_my_desc(describe_rack);
}

private fn describe_rack() {
    if listed(all_inventory() - all_livings()).is_empty() {
        "The rack is bare. The parish refills it every five minutes, when it can afford to.\n"
    }
}

inherit "/std/room";

fn create_room() {
    set_short("The hold");
    set_long("Containers are stacked five high, and the aisles between them have been polished to a dangerous "
        + "shine. A ramp leads up to the workshop, and the airlock is to the east.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["containers", "container"], "All are marked URGENT, in inks of various ages.\n");
    add_item(["aisles", "aisle", "shine"], "The drones ran out of dirt years ago, and have widened the definition.\n");
    add_item("ramp", "It leads up to the charging post.\n");

    add_exit("./workshop", "up");
    add_exit("./airlock", "east");

    add_npc("./npc/drone");
}

inherit "/std/room";

fn create_room() {
    set_short("Traffic control");
    set_long("A glass dome at the hub, where you weigh about as much as your boots. Eleven ships circle on the "
        + "plot, waiting for a signal to steer by. The beacon's cabinet stands open. A ladder leads down.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["dome", "glass dome"], "There is a great deal of outside.\n");
    add_item(["plot", "ships"], "One of them is carrying the station's coffee.\n");
    add_item(["beacon", "cabinet"], "It burns out oscillators as fast as they can be found.\n");
    add_item("ladder", "It goes down to the concourse.\n");

    add_exit("./concourse", "down");

    add_npc("./npc/controller");
}

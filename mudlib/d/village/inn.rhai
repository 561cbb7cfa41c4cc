// Where players enter the game. It is listed in /secure/start_locations, so
// what is carried here can be recovered.

inherit "/std/room";

fn create_room() {
    set_short("The Sleeping Dragon");
    set_long("Low beams, long tables and a fire that has not gone out in living memory: this is "
        + "the village inn. Travellers who quit here find their gear as they left it, if they "
        + "are not away too long. The door to the south stands open on the green.\n");

    add_exit("./green", "south");
}

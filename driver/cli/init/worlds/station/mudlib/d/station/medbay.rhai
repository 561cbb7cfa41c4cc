// Where the dead wake, as `set_death` in /secure/game.rhai says.

inherit "/std/room";

fn create_room() {
    set_short("The medbay");
    set_long("A tank of warm blue gel takes up most of the room. Above it a surgical arm hangs folded, with an air "
        + "of having seen you before. A chart is clipped to the glass. Arrivals is to the north.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["tank", "gel", "glass"], "Whatever the rescue sled brings in goes in at the top, and walks out at the side.\n");
    add_item(["arm", "surgical arm"], "It follows you a little as you move.\n");
    add_cmd_item("chart", ["read", "examine"], "Revival is free, and you keep your belongings. Some loss of "
        + "recent experience is normal. Injuries mend with time, and sooner after a meal.\n");

    add_exit("./arrivals", "north");
}

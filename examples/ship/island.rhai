// The other stop of ./ferry. It is dark at night.

inherit "/std/room";

fn create_room() {
    set_short("An island");
    set_long("It is a rock with a mooring ring.\n");
    add_prop(ROOM_I_LIGHT, daylight);
    add_prop(ROOM_S_DARK_LONG, "You hear water on every side, and see none of it. The ferry's \"timetable\" is cut deep enough to feel.");
    add_transport("./ferry");
}

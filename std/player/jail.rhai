// Where a jailed player waits, unless the game's file names a room of its own with `set_jail_room`.

inherit "/std/room";
import "/std/prelude/rooms" as rooms;

protected fn create_room() {
    set_short("Jail");
    set_long("Four bare walls, a bench, and time to think. Your things are safe, also if you \"quit\".\n");
    add_item(["wall", "walls"], "They have no door that opens from this side.\n");
    add_item("bench", "It is hard, and fixed to the floor.\n");
    add_prop(ROOM_I_INSIDE, true);
    add_prop(ROOM_M_NO_ATTACK, true);
    add_prop(rooms::ROOM_M_NO_TELEPORT_TO, true);
}

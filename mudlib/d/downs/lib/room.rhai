// What the rooms of the downs have in common: weather, and adders that are soon back.

inherit "/d/village/lib/busy_room";

protected nomask fn create_room() {
    add_prop(ROOM_S_CLIMATE, "wet");
    add_item(["downs", "heather"], "There is a great deal of it, and it all looks like the way home.\n");
    create_downs_room();
}

/// Define this to set the room up.
protected fn create_downs_room() {}

// What the rooms of the mine have in common: they are underground, and dark.

inherit "/d/village/lib/busy_room";

protected nomask fn create_room() {
    add_prop(ROOM_I_INSIDE, true);
    add_prop(ROOM_I_LIGHT, 0);
    add_item(["dark", "darkness"], "It begins exactly where your light leaves off.\n");
    create_mine_room();
}

/// Define this to set the room up.
protected fn create_mine_room() {}

protected fn describe_darkness() {
    super::describe_darkness() + "If you have a torch, now is the time to \"light torch\".\n"
}

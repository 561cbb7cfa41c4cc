// Where players enter the game. It is the start room of /secure/game, so what is carried
// here can be recovered.

inherit "/std/pub";

fn create_room() {
    let is_permanent = query_setting("recover.mode") == "permanent";
    let terms = if is_permanent { "however long they are away" } else { "if they are not away too long" };
    let advice = if is_permanent { "You may \"quit\" anywhere" } else { "Come back to this room to \"quit\"" };
    set_short("The Sleeping Dragon");
    set_long("Low beams, long tables and a fire that has not gone out in living memory: this is the village inn. "
        + `Travellers who quit here find their gear as they left it, ${terms}. Beside the `
        + "kitchen hatch hangs a slate for newcomers to read. The door to the south stands open on the green.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["beams", "beam", "low beams"], "Each has a dent in it, at the height of a stranger's forehead.\n");
    add_item(["tables", "table", "long tables"],
        "They have been scrubbed so often that the grain stands up like corduroy.\n");
    add_item(["fire", "hearth"],
        "The inn has burned down twice. Both times, someone carried the fire out on a shovel and saved it.\n");
    add_item(["hatch", "kitchen hatch", "kitchen"],
        "Steam comes out of it, and now and then a forearm with a plate.\n");
    add_item("door", "It is propped open with a flatiron, and has taken root there.\n");
    add_cmd_item("slate", ["read", "examine"], "NEW HERE? The sexton has work for a stout heart. Go south, west "
        + "and north to the chapel, and \"ask sexton about work\".\n"
        + "HURT? Wounds mend with time, and sooner with a pie inside you.\n"
        + `LEAVING? ${advice}, and we will mind your things.` + "\n");

    add_exit("./green", "south");

    add_food(["mutton pie", "pie"], 12, 400);
    add_food(["saffron bun", "bun"], 4, 100);
    add_drink(["pot of tea", "tea"], 3, 300);
    add_drink(["mug of ale", "ale"], 8, 400, 15);
}

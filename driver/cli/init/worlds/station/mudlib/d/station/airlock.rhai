inherit "/std/room";

fn create_room() {
    set_short("The airlock");
    set_long("A steel drum with a door at each end, and an oxygen hose that noses at whoever comes in. The outer "
        + "door, to the east, has a warning on it. The hold is to the west.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["hose", "oxygen hose"], "It fills you up each time you come in.\n");
    add_item(["door", "doors", "outer door", "drum"], "The handle on the outside is much more worn than the one on this.\n");
    add_cmd_item("warning", ["read", "examine"], "A SUIT HOLDS FOUR MINUTES OF AIR. Watch your \"vitals\".\n");

    add_exit("./hold", "west");
    add_exit("./hull", "east", check_suit);
}

protected fn enter_inv(thing, from) {
    super::enter_inv(thing, from);
    if living(thing) {
        thing.add_vital("oxygen", thing.query_max_vital("oxygen"));
    }
}

private fn check_suit() {
    if !load_object("/d/station/hull").is_suited(this_player()) {
        "The outer door stays shut until you \"wear suit\". The workshop lends them.\n"
    }
}

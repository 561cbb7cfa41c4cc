// A room with places to put things, something hidden, a search that takes time, and tells.
//
//     goto /doc/examples/room/bedroom
//     look under bed
//     get candle from under bed
//     put candle on table
//     search mattress

inherit "/std/room";

static let is_key_found = false;

fn create_room() {
    set_short("An attic bedroom");
    set_long("A bed with a lumpy mattress stands under the eaves, and a table beside it.\n");
    add_prop(ROOM_I_INSIDE, true);
    add_prop(ROOM_S_EXIT_FROM_DESC, "from the attic");
    add_item("bed", "There is room for something under it.");
    add_item("table", "One leg is shorter than the others.");
    add_item("mattress", "One of the lumps is harder than straw should be.");
    add_exit("./pond", "down");
    set_no_exit_msg("up", "The rafters would not bear you.");

    // What is on something is listed with the room. What is under it must be looked for.
    add_subloc("on table");
    add_subloc("under bed");
    add_object("../food/apple", 1, "on table");
    add_object("../torch/candle", 1, "under bed");

    add_prop(OBJ_S_SEARCH_FUN, search_room);
    add_prop(OBJ_I_SEARCH_TIME, 3);

    add_tell(["A mouse runs along a beam.", || if game_time().is_night { "An owl hoots outside." }]);
}

fn reset_room() {
    this.is_key_found = false;
}

// With () the searcher is told that they find nothing.
private fn search_room(searcher, phrase) {
    let key = if phrase == "mattress" && !this.is_key_found { clone("../key/brass_key") };
    if key != () {
        this.is_key_found = true;
        key.move(this, true);
        "A key drops out of a torn seam."
    }
}

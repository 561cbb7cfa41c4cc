// A dark room, under ./orchard, that is restocked at each reset.
//
//     goto /doc/examples/room/cellar
//     clone /doc/examples/torch/candle
//     light candle

inherit "/std/room";

fn create_room() {
    set_short("A cider cellar");
    set_long("Empty barrels line the walls.\n");
    add_prop(ROOM_I_INSIDE, true);
    add_prop(ROOM_I_LIGHT, 0);

    add_item(["barrels", "barrel"], "They were drained long ago.");
    add_object("../door/trapdoor_bottom");
    add_object("../drink/cider", 2);
}

// A room that offers recipes to all who stand in it, and has what they take.
//
//     goto /doc/examples/recipe/workshop
//     get all
//     recipes candles
//     craft candles

inherit "/std/room";

fn create_room() {
    set_short("The workshop");
    set_long("A bench, a press and a well. The \"recipes\" are chalked on the wall.\n");
    add_prop(OBJ_AS_RECIPES, ["./candles", "./cider"]);

    add_object("../liquid/well");
    add_object("../liquid/flask");
    add_object("../weapon/knife");
    add_object("../heap/nuts");
    add_object("../food/apple", 2);
}

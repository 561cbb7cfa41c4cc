inherit "/d/village/lib/busy_room";

fn create_room() {
    set_short("Beside the leat");
    set_long("The leat runs along the hillside in a stone gutter, faster than you can walk. Its bank is thick "
        + "with weeds, some of them on purpose: you could \"search for herbs\". A cottage crouches to the west. "
        + "The plank walk leads north to the pond, and south to the quay.\n");

    add_item(["leat", "gutter", "stone gutter", "water"], "It is orange. Nobody drinks it twice.\n");
    add_item("hillside", "It goes down to the creek in a series of second thoughts.\n");
    add_item(["bank", "weeds", "weed", "herbs", "betony", "nettles", "docks"], "Nettles, docks, and here and there a spike of purple. That is betony.\n");
    add_item("cottage", "It has more thatch than wall. The pellar lives there.\n");
    add_item(["plank walk", "walk", "planks", "plank"], "Every third plank is a matter of faith.\n");
    add_item("pond", "You can just see the heron, not moving.\n");
    add_item("quay", "You can smell it from here.\n");

    add_exit("../village/pond", "north");
    add_exit("./quay", "south");
    add_exit("./cottage", "west");

    set_up_herbs(["./obj/betony"], ["bank", "weeds"], 4);
}

inherit "/std/room";

fn create_room() {
    set_short("The ore track");
    set_long("The track levels out beside a wrecked cart, and bends east towards some grey heaps. A sheep path "
        + "leads north through the gorse to a ring of stones. The village lies below you to the southwest.\n");

    add_item(["track", "ore track"], "Small bare footprints run along it, on either side of a groove.\n");
    add_item(["footprints", "groove"], "Something heavy was dragged east, by someone who often stopped to rest.\n");
    add_item(["cart", "wrecked cart"],
        "It lost a wheel on the day the mine closed, and the carter took the hint.\n");
    add_item(["heaps", "grey heaps"], "Nothing grows on them.\n");
    add_item(["path", "sheep path"], "It goes round things that are no longer there.\n");
    add_item("gorse", "It smells of warm cake, and is flying little flags of wool.\n");
    add_item(["stones", "ring", "ring of stones"], "From here they look like people waiting.\n");
    add_item("village", "You could cover it with your hand, all but the tower.\n");

    add_exit("./stones", "north");
    add_exit("./spoil", "east");
    add_exit("./stile", "southwest");
}

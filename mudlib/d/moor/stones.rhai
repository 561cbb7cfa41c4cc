inherit "/std/room";

fn create_room() {
    set_short("The Nine Gossips");
    set_long("Eight tall stones stand in a ring with their heads together. Inside it the wind drops, and the "
        + "turf is as soft as a bed. A flat rock in the middle is covered with scratches. A path leads south, "
        + "and north through the gap to the downs.\n");

    add_item(["stones", "stone", "ring", "tall stones", "gossips"],
        "They were turned to stone for talking in chapel. The ninth had just stepped out, and it is her they are "
        + "discussing.\n");
    add_item("turf", "It would be a good place to lie and let your wounds close.\n");
    add_item(["rock", "flat rock"], "Miners ate their dinners on it, and left advice for one another.\n");
    add_item("path", "South, it leads back to the track. North, it has less idea.\n");
    add_item("gap", "The others have kept her place for her.\n");
    add_item("downs", "They go up, whatever they are called.\n");
    add_cmd_item(["scratches", "advice"], ["read", "examine"],
        "In several hands: CHECK YOUR \"health\" BETWEEN FIGHTS. Below that: BETTER TO \"flee\" THAN TO GET A "
        + "CANDLE. And, cut very deep: NEVER GO DOWN THE SUMP.\n");

    add_exit("../downs/cross", "north");
    add_exit("./track", "south");
}

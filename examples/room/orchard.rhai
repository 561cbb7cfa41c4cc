// A room with scenery, verbs of its own, a description by function, a door and a reset.
//
//     goto /doc/examples/room/orchard
//     examine tree
//     read sign
//     shake tree

inherit "/std/room";

const APPLES_ON_TREE = 2;

static let apples = APPLES_ON_TREE;

fn create_room() {
    set_short("An orchard");
    set_long("One old tree is all that is left of it. A sign leans on the trunk.\n");

    // Scenery is only words, and costs nothing. A function is called at each look.
    add_item(["tree", "old tree"], || if this.apples > 0 { "A good shake would bring an apple down." } else { "It is bare." });
    add_item("sign", "There are words on it.");
    add_cmd_item("sign", "read", "No scrumping.");

    add_object("../door/trapdoor_top");
}

// Runs about every 90 minutes, if anyone comes by.
fn reset_room() {
    this.apples = APPLES_ON_TREE;
}

// Runs whenever a living comes in. The verb lasts until it leaves.
fn init() {
    add_action(do_shake, "shake");
}

private fn do_shake(arg) {
    if (arg ?? "").to_lower() !in ["tree", "the tree", "old tree"] {
        return notify_fail("Shake what?\n");
    }
    // `clone` gives () when CRP cannot pay, so a room must have words for that too.
    let apple = if this.apples > 0 { clone("../food/apple") };
    let windfall = if apple == () { "only leaves fall" } else { "an apple falls" };
    write(`You shake the tree, and ${windfall}.` + "\n");
    this_player().show_act(`shakes the tree, and ${windfall}`);
    if apple != () {
        this.apples -= 1;
        apple.move(this, true);
    }
}

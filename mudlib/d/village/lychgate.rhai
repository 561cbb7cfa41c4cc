inherit "/std/room";

fn create_room() {
    set_short("The lychgate");
    set_long("A roofed gate lets you into the churchyard, where the headstones lean together under a yew. The "
        + "chapel is just to the north. Rooks have moved into its tower, now that nothing disturbs them there. "
        + "The green lies east.\n");

    add_item(["gate", "lychgate", "roofed gate", "roof"],
        "The roof is there to keep the rain off the dead. The living may share it.\n");
    add_item(["churchyard", "yard"], "It is small, and has been filled in layers.\n");
    add_item(["yew", "tree"], "It is dark enough under there to grow mushrooms at noon.\n");
    add_item("chapel", "It is built of moor granite, low and broad, like the congregation.\n");
    add_item("tower", "Through the louvres you can make out the shoulder of a bell.\n");
    add_item(["rooks", "rook"], "They are holding an inquest on something.\n");
    add_cmd_item(["headstones", "headstone", "stones"], ["read", "examine"],
        "Most were miners. One says only: HE WENT BACK FOR HIS HAT.\n");

    add_exit("./chapel", "north");
    add_exit("./green", "east");
}

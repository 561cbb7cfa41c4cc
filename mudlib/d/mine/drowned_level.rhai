inherit "./lib/room";

fn create_mine_room() {
    set_short("The drowned level");
    set_long("You stand knee deep in water so cold that it feels like boots. The roof comes down to meet it on "
        + "every side. Bones have been pushed up on a shelf of mud, sorted by size. The steps lead up, and you "
        + "would do well to remember where.\n");

    add_item("water", "Something has just brushed the back of your leg.\n");
    add_item("roof", "It has been rubbed as smooth as the inside of a shell.\n");
    add_item(["bones", "bone"], "Rats, then sheep, then a gap left for something about your size.\n");
    add_item(["shelf", "mud", "shelf of mud"], "It bears the print of a coil.\n");
    add_item(["steps", "step"], "Up. They go up.\n");

    add_exit("./sump", "up");

    add_npc("./npc/worm");
}

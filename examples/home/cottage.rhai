// A home, of which each player has their own. Its door is in "/doc/examples/home/lane".

inherit "/std/home";

fn create_home() {
    set_name("cottage");
    set_long("It is one low room, with a hearth and a shelf.\n");
    add_item("hearth", "It is swept, and ready for a fire.\n");
    set_street("./lane");
    set_capacity(30);
}

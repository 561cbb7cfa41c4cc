inherit "/std/armour";

fn create_armour() {
    set_name("unnamed");
    set_long("Nobody has described it yet.\n");
    // How well it protects. Its slots may follow, if it is not for the body: "man set_default_armour".
    set_default_armour(10);
}

inherit "/std/armour";

fn create_armour() {
    set_name("unnamed");
    set_long("Nobody has described it yet.\n");
    // How well it protects. Its slots may follow, and must in a game that has its own: "man bodies".
    set_default_armour(10);
}

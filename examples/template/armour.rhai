inherit "/std/armour";

fn create_armour() {
    set_name("unnamed");
    set_long("Nobody has described it yet.\n");
    // How well it protects. The slots that it takes may follow.
    set_default_armour(10);
}

inherit "/std/weapon";

fn create_weapon() {
    set_name("unnamed");
    set_long("Nobody has described it yet.\n");
    // How well it hits, and how deep. Its kind and its damage may follow.
    set_default_weapon(10, 10);
}

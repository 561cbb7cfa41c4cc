inherit "/std/weapon";

fn create_weapon() {
    set_name("sword");
    set_adj("short");
    set_long("The smith makes one a year, to keep her hand in. It is plain, and short enough for a tunnel.\n");
    set_default_weapon(18, 24, W_SWORD);
}

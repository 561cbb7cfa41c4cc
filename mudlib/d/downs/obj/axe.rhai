inherit "/std/weapon";

fn create_weapon() {
    set_name("axe");
    set_adj("bronze");
    set_long("It is one part tin to nine of copper, on a haft of bog oak, and has been resting.\n");
    set_default_weapon(17, 22, W_AXE, W_SLASH);
}

inherit "/std/weapon";

fn create_weapon() {
    set_name("wrench");
    set_adj("torque");
    set_long("It is as long as your arm, and never needs recharging.\n");
    set_default_weapon(15, 15, "tool");
}

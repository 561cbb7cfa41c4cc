inherit "/std/armour";

fn create_armour() {
    set_name("visor");
    set_adj("welding");
    set_long("It fits inside a suit's hood, and makes everything look like evening.\n");
    set_default_armour(12, "visor");
}

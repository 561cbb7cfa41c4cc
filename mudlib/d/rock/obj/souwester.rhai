inherit "/std/armour";

fn create_armour() {
    set_name(["sou'wester", "souwester", "hat"]);
    set_adj("tarred");
    set_long("It has been tarred every year for thirty years, and would turn a slate.\n");
    set_default_armour(14, A_HEAD);
}

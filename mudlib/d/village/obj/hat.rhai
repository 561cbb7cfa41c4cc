inherit "/std/armour";

fn create_armour() {
    set_name(["hat", "helmet"]);
    set_adj("miner's");
    set_long("It is felt, soaked in resin until it rings.\n");
    set_default_armour(10, A_HEAD);
}

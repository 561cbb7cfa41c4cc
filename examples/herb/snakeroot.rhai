// A herb that cures /doc/examples/poison/adder, and heals a little while it is fresh.

inherit "/std/herb";

fn create_herb() {
    set_name("root");
    set_adj("twisted");
    set_herb_name("snakeroot");
    set_unid_long("It is as thin as a finger, and smells bitter.\n");
    set_id_long("It is snakeroot, which draws an adder's venom. It is best fresh.\n");
    set_id_diff(10);
    set_find_diff(3);
    set_herb_value(24);
    set_effect(HERB_CURING, "adder", 60);
    add_effect(HERB_HEALING, "hp", 10);
    set_decay_time(1800);
    set_dryable();
}

fn dry() {
    set_effect(HERB_CURING, "adder", 30);
}

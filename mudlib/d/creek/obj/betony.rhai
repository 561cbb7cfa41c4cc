// The cure for /d/downs/obj/venom. Anyone knows it by name, so that no one dies for want of a lesson.

inherit "/std/herb";

fn create_herb() {
    set_name(["sprig", "betony", "sprig of betony"]);
    set_pname(["sprigs", "sprigs of betony"]);
    set_adj("purple");
    set_short("sprig of betony");
    set_pshort("sprigs of betony");
    set_herb_name("betony");
    set_unid_long("A square stalk, with a purple spike. If an adder has bitten you, \"eat betony\".\n");
    set_id_long("It draws an adder's venom, fresh or dried, and while it is fresh it heals a little. Two make a cordial.\n");
    set_id_diff(5);
    set_find_diff(0);
    set_herb_value(4);
    set_effect(HERB_CURING, "adder", 50);
    add_effect(HERB_HEALING, "hp", 10);
    set_decay_time(3600);
    set_dryable();
}

fn dry() {
    set_effect(HERB_CURING, "adder", 50);
}

// A weapon that poisons those whom it wounds, now and then.

inherit "/std/weapon";

fn create_weapon() {
    set_name("dagger");
    set_adj("stained");
    set_long("Something green has dried in the groove of its blade.\n");
    set_default_weapon(10, 8, W_KNIFE, W_IMPALE);
}

fn after_wound(blow) {
    if random(3) == 0 {
        // The source gets the credit if the poison kills.
        blow.victim.add_effect(DIR + "/adder", #{ source: blow.attacker });
    }
}

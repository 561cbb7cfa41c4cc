// A poison. ./dagger deals it, and /doc/examples/herb/snakeroot cures it.
//
//     eval this_player().add_effect("/doc/examples/poison/adder")

inherit "/std/poison";

fn create_poison() {
    set_short("adder venom");
    set_poison_type("adder");
    set_strength(30);
    set_duration(120);
    set_interval(20);
    set_damage([POISON_HP, 20, POISON_STAT, SS_DEX]);
}

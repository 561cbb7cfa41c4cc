// A liquid with alcohol, a value and an effect. ../recipe/cider makes it.

inherit "/std/liquid";

fn create_liquid() {
    set_name("cider");
    set_long("It is cloudy, and smells of windfalls.\n");
    set_alcohol(4);
    set_value(40);
    set_effect(warm);
}

// By the amount, since the last draught may be a drop.
fn warm(drinker, millilitres) {
    drinker.heal_hp(millilitres / 100);
    tell_object(drinker, "It warms you through.\n");
}

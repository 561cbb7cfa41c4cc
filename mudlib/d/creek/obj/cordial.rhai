// A liquid, which ../recipe/cordial makes. One bottle is one draught.

inherit "/std/liquid";

const DOSE = 250;

fn create_liquid() {
    set_name("betony cordial");
    set_long("It is the colour of a bruise. It closes wounds, and draws any venom.\n");
    set_draught(DOSE);
    set_value(100);
    set_effect(restore);
}

private fn restore(drinker, millilitres) {
    tell_object(drinker, "It tastes as if it must be doing you good.\n");
    drinker.heal_hp(80 * millilitres / DOSE);
    drinker.cure("poison", max(60 * millilitres / DOSE, 1));
}

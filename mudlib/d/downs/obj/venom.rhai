// Left alone, it takes about as much as a newcomer has. /d/creek/obj/betony cures it.

inherit "/std/poison";

fn create_poison() {
    set_short("adder venom");
    set_poison_type("adder");
    set_strength(30);
    set_stacking("refresh");
    set_duration(240);
    set_interval(15);
    set_damage([POISON_HP, 22]);
    set_description("{They} {are} grey, and one of {their} legs is the wrong size.");
}

fn on_start(victim) {
    tell_object(victim, "The bite burns, and begins to climb. You are poisoned! You must \"eat betony\".\n");
}

// An effect that is all modifiers. They come off by themselves when it ends.
//
//     eval this_player().add_effect("/doc/examples/effect/blessing")
//     effects

inherit "/std/effect";

fn create_effect() {
    set_short("blessing");
    set_kind(["blessing", "magic"]);
    set_duration(600);
    set_stacking("strongest");
    modify_skill(SS_DEFENCE, 10);
    modify_max("hp", 20);
    modify_resistance(W_SLASH, 25);
    set_description("{They} {look} untroubled.");
}

fn on_start(target) {
    // Whoever adds it may give another strength.
    modify_stat(SS_STR, query_strength() / 10);
    tell_object(target, "A great calm fills you.\n");
}

fn on_end(target, why) {
    if why != "death" {
        tell_object(target, "The calm leaves you.\n");
    }
}

// An effect that ticks, and stacks: three cuts bleed three times as fast. A weapon's `after_wound` might say
//
//     blow.victim.add_effect("/doc/examples/effect/bleeding", #{ source: blow.attacker });
//
// and a bandage `patient.cure("bleeding", 30)`.

inherit "/std/effect";

fn create_effect() {
    set_short("bleeding");
    set_kind("bleeding");
    set_strength(20);
    set_duration(30);
    set_interval(10);
    set_stacking("stack", 3);
    set_description("{They} {are} bleeding.");
}

fn can_affect(target) {
    living(target)
}

fn on_tick(target) {
    target.act("{bleed}.");
    target.heal_hp(-8);
    if (target.query_hp() ?? 0) <= 0 {
        target.do_die(query_source());
    }
}

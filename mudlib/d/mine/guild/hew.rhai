// The Tinners' special attack.

inherit "/std/spell";

fn create_spell() {
    set_spell_name("hew");
    set_spell_desc("One blow with your whole back behind it, as if at granite. It takes a weapon.");
    set_spell_mundane(true);
    set_spell_target("enemy");
    set_spell_cost("fatigue", 20);
    set_spell_time(1);
    set_spell_survives("blow");
    set_spell_cooldown(25);
}

fn spell_objection(caster, target, arg) {
    if weapon_of(caster) == () { "You must wield something to hew with." }
}

fn announce_spell(caster, targets) {
    caster.act("{spit} on {their} hands.");
}

fn resolve_spell(caster, target, casting) {
    let weapon = weapon_of(caster);
    caster.act("{hew} at {1} with {their} {2}.", target, weapon.short());
    target.hit_me(weapon.query_pen() + caster.query_stat(SS_STR) + 2 * caster.query_stat(SS_OCCUP), (), caster);
}

private fn weapon_of(caster) {
    caster.query_equipment().find(|thing| thing.query_wielded() != ())
}

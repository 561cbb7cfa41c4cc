// A spell that harms. It is not cloned, but learnt:
//
//     eval this_player().add_spell("/doc/examples/spell/spark")
//     cast spark at goblin

inherit "/std/spell";

fn create_spell() {
    set_spell_name("spark");
    set_spell_desc("Flings a spark that no armour stops.");

    // A spell for an "enemy" is refused where "kill" would be, and starts a fight.
    set_spell_target("enemy");
    set_spell_mana(10);
    set_spell_time(2);
    set_spell_cooldown(10);
    set_spell_task(TASK_SIMPLE, [SS_SPELLCRAFT, SS_ELEMENT_FIRE, TS_INT]);
    set_spell_resist(MAGIC_I_RES_FIRE);
}

// `casting.power` is the percentage that the target has not resisted.
fn resolve_spell(caster, target, casting) {
    caster.act("{fling} a white spark at {1}.", target);
    target.hit_me((20 + caster.query_skill(SS_ELEMENT_FIRE) / 2) * casting.power / 100, MAGIC_DT, caster);
}

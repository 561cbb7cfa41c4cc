// A special attack is a spell that is no magic. Whoever knows it types "bash goblin", or in a fight just "bash".

inherit "/std/spell";

fn create_spell() {
    set_spell_name("bash");
    set_spell_desc("Throws your weight at an enemy, and spoils whatever they are busy with.");
    set_spell_mundane(true);
    set_spell_target("enemy");
    set_spell_cost("fatigue", 15);
    set_spell_time(1);
    set_spell_survives("blow");
    set_spell_cooldown(20);
    set_spell_task(TASK_SIMPLE, [SS_UNARM_COMBAT, TS_STR]);
}

fn resolve_spell(caster, target, casting) {
    caster.act("{slam} into {1}.", target);
    target.interrupt_activity("stop");
    target.hit_me(10 + caster.query_task_level(TS_STR), (), caster);
}

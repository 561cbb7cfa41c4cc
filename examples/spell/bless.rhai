// A spell that lasts. The effect keeps the time, and takes its modifiers off again.

inherit "/std/spell";

fn create_spell() {
    set_spell_name("bless");
    set_spell_desc("Makes you or another stronger, and harder to hurt. Skill in spellcraft makes it stronger.");
    set_spell_target("living");
    set_spell_mana(25);
}

fn resolve_spell(caster, target, casting) {
    caster.act("{bless} {1}.", target);
    let options = #{ strength: 20 + caster.query_skill(SS_SPELLCRAFT) / 2, source: caster };
    // It gives () if the effect does not take, as when a stronger blessing is there.
    if target.add_effect(resolve_path("../effect/blessing"), options) == () {
        write("Nothing comes of it.\n");
    }
}

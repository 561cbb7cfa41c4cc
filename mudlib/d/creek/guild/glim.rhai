// The Pellars' first spell. ../obj/glim is its effect.

inherit "/std/spell";

fn create_spell() {
    set_spell_name("glim");
    set_spell_desc("Sets a small light over you or another, for ten minutes. Spellcraft makes it last longer.");
    set_spell_target("living");
    set_spell_mana(20);
    set_spell_time(3);
}

fn announce_spell(caster, targets) {
    caster.act("{whisper} into {their} cupped hands.");
}

fn resolve_spell(caster, target, casting) {
    let was_dark = !can_see(caster);
    target.add_effect(resolve_path("../obj/glim"), #{ duration: 600 + 20 * caster.query_skill(SS_SPELLCRAFT) });
    caster.act("A small green flame settles over {1's} head.", target);
    if was_dark && can_see(caster) {
        caster.look_around();
    }
}

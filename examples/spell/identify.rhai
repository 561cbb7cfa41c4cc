// A spell that is cast on a thing. Try it on ./wand, which has secrets to tell.

inherit "/std/spell";

fn create_spell() {
    set_spell_name("identify");
    set_spell_desc("Shows the magic in a thing. Skill in divination shows more.");
    set_spell_target("thing");
    set_spell_mana(15);
}

fn resolve_spell(caster, thing, casting) {
    let info = thing.query_magic_info(30 + caster.query_skill(SS_FORM_DIVINATION));
    caster.act("{gaze} into {1}.", thing);
    write(if info == "" { "You find no magic in it.\n" } else { info });
}

// A spell that helps, with an ingredient, a refusal and words of its own. /doc/examples/heap/nuts has the nuts.

inherit "/std/spell";

fn create_spell() {
    set_spell_name("mend");
    set_spell_desc("Closes wounds, your own or another's.");
    set_spell_target("living");
    set_spell_mana(20);
    add_spell_ingredient("nut", 2);
    set_spell_time(4);
}

// Asked as the casting begins, and again as it ends. A refusal costs nothing.
fn spell_objection(caster, target, arg) {
    if target.query_hp() == target.query_max_hp() { "There is no wound to close." }
}

fn announce_spell(caster, targets) {
    caster.act("{roll} two nuts between {their} palms, and {hum}.");
}

fn resolve_spell(caster, target, casting) {
    caster.act("{1's} wounds close.", target);
    target.heal_hp(40);
}

// The Pellars' second spell. It uses up a herb, and its effect is simple enough to need no file.

inherit "/std/spell";

fn create_spell() {
    set_spell_name("thornproof");
    set_spell_desc("Takes a quarter off every blow, and half off any venom, for three minutes. Spellcraft makes it last longer.");
    set_spell_target("living");
    set_spell_mana(40);
    add_spell_ingredient("sprig of betony");
    set_spell_time(4);
}

fn announce_spell(caster, targets) {
    caster.act("{crush} a sprig of betony, and {say} a rhyme backwards.");
}

fn resolve_spell(caster, target, casting) {
    caster.act("{1's} skin takes on the look of good tweed.", target);
    target.add_effect("/std/effect", #{
        name: "thornproof",
        kind: "magic",
        duration: 180 + 6 * caster.query_skill(SS_SPELLCRAFT),
        resistances: #{ all: 25, magic_i_res_poison: 50 },
        description: "{They} {look} hard-wearing.",
    });
}

// A thing that casts a spell three times, for anyone. Try "hold wand", and then "cast spark at goblin".
// Without `set_spell_uses` it would be like a book of spells: good for ever, but at the caster's own cost.

inherit "/std/holdable";
inherit "/std/spell/source";

fn create_holdable() {
    set_name("wand");
    set_adj("rowan");
    set_long("Its tip is burnt black.\n");
    add_prop(OBJ_I_WEIGHT, 100);

    add_spell("./spark");
    set_spell_uses(3);

    // This protects whoever holds it.
    add_prop(MAGIC_I_RES_FIRE, 25);

    // Identifying it tells these. Each text is followed by the level that it takes.
    add_prop(MAGIC_AM_MAGIC, [30, "conjuration"]);
    add_prop(MAGIC_AM_ID_INFO, ["It shields its holder from fire.", 20, "It was cut from a tree that lightning had struck.", 60]);
    add_prop(OBJ_S_WIZINFO, "Three sparks, and a quarter off spells of fire while it is held.");
}

// A monster that casts spells when she fights, by the same rules as a player.

inherit "/std/monster";

fn create_monster() {
    set_name("witch");
    set_adj("sooty");
    set_gender(G_FEMALE);
    set_long("Her eyebrows have been singed off more than once.\n");
    default_config_npc(12);

    add_spell("./spark");
    // In the other rounds, and when her mana is gone, she strikes as anyone does.
    set_spell_chance(50);

    add_prop(MAGIC_I_RES_FIRE, 100);
}

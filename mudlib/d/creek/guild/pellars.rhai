// The layman's guild, which a Tinner may join too. Players join it in ../cottage.

inherit "/std/guild";

fn create_guild() {
    set_guild_name("Pellars");
    set_guild_kind(SS_LAYMAN);
    set_guild_style("healer");
    set_long("They know what grows where, and a few words that are best said quietly.");
    set_fee(72);
    set_tax(10);

    add_title(1, "Pellar's Errand");
    add_title(3, "Charmer of Warts");
    add_title(10, "Pellar of Tinwell");

    add_training(SS_HERBALISM, #{ max: 40, cost: 5, ability: "find and brew herbs" });
    add_training(SS_SPELLCRAFT, #{ max: 30, cost: 5, ability: "make a spell last" });

    add_spell("./glim");
    add_spell("./thornproof", 2);
}

fn on_join(who) {
    tell_object(who, "You are told a word, and told not to repeat it. See \"spells\".\n");
}

fn on_advance(who, level) {
    if level == 2 {
        tell_object(who, "A rhyme that the pellar once muttered comes back to you. See \"help thornproof\".\n");
    }
}

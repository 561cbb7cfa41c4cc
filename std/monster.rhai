// A living that the game plays: a beast, a guard, a giver of quests.
//
//     inherit "/std/monster";
//
//     fn create_monster() {
//         set_name("goblin");
//         default_config_npc(8);
//         set_aggressive(true);
//         add_gear("./cleaver");
//         add_coins(30);
//         add_chat("Fresh meat!");
//         add_ask("chief", "Down below, and hungry.");
//     }
//
// A room keeps one alive with `add_npc`. ./monster/chatter tells of chats and acts,
// ./monster/questions of `ask`, ./monster/gifts of things that it is given, ./monster/temper of
// aggression, and ./living/combat of `special_attack`. See /doc/examples/monster.
//
// To offer verbs, define `init` and call `super::init()` in it: that is what wakes the
// monster when a player comes. With no player near, it runs no alarm.

inherit "/std/living";
inherit "./monster/chatter";
inherit "./monster/questions";
inherit "./monster/gifts";
inherit "./monster/temper";
import "./money" as money;
import "/std/game/current" as game;

protected nomask fn create_living() {
    create_monster();
}

/// Define this to set the monster up.
protected fn create_monster() {}

protected fn reset_container() {
    reset_monster();
}

/// Define this to renew the monster at each reset, after `enable_reset`.
protected fn reset_monster() {}

/// Sets all its stats and combat skills to one level. A new player's stats are 10, unless the game says otherwise.
fn default_config_npc(level) {
    set_trait("level", max(level, 1));
    for stat in game::rules().query_stat_names() {
        set_base_stat(stat, level);
    }
    for skill in game::rules().query_combat_skills() {
        set_skill(skill, level);
    }
}

/// Gives it a clone of that file, which it wields or wears if it can. It gives the thing,
/// or `()` if CRP cannot pay. A blueprint gets nothing, since no one could win it back.
protected fn add_gear(path) {
    let thing = if is_clone(this) { clone(path) };
    thing.move(this, true);
    // As commands, so that the thing's hooks have the monster as `this_player()`.
    if inherits(thing, "/std/weapon") {
        command("wield all");
    } else if inherits(thing, "/std/armour") {
        command("wear all");
    }
    thing
}

/// Gives it coins worth that much, and tells whether it could, as for `add_gear`.
protected fn add_coins(amount) {
    is_clone(this) && money::give(this, amount)
}

/// Wakes it when a player comes near.
protected fn init() {
    super::init();
    if interactive(this_player()) {
        start_chatter();
        start_watching();
    }
}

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
// A room keeps one alive with `add_npc`. `man creatures` tells what a monster can do, the files in
// ./monster have the details, and ./living/combat tells of `special_attack`. See /doc/examples/monster.
//
// To offer verbs, define `init` and call `super::init()` in it: that is what wakes the
// monster when a player comes. Soon after the last one has gone, it runs no alarm.

inherit "/std/living";
inherit "/std/prelude/livings";
inherit "./monster/anatomy";
inherit "./monster/gear";
inherit "./monster/reactions";
inherit "./monster/roaming";
inherit "./monster/chatter";
inherit "./monster/questions";
inherit "./monster/gifts";
inherit "./monster/temper";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;
import "/std/living/commands" as commands;

protected nomask fn create_living() {
    create_monster();
    take_personal_name();
    heed_own_hooks();
}

/// Define this to set the monster up.
/// `() -> ()`
protected fn create_monster() {}

protected fn reset_container() {
    reset_monster();
}

/// Define this to renew the monster at each reset, after `enable_reset`.
/// `() -> ()`
protected fn reset_monster() {}

/// Sets all its stats and combat skills to one level. A new player's stats are 10, unless the game says otherwise.
/// `(int) -> ()`
fn default_config_npc(level) {
    set_trait("level", max(level, 1));
    for stat in game::rules().query_stat_names() {
        set_base_stat(stat, level);
    }
    for skill in game::rules().query_combat_skills() {
        set_skill(skill, level);
    }
}

/// Sets its stats from an array in the game's order, or from a map by name. Each is then off by up to `deviation` percent, if that is given.
/// `(array | map, number?) -> ()`
fn set_stats(stats, deviation) {
    let names = if type_of(stats) == "map" { stats.keys() } else { game::rules().query_stat_names() };
    let values = if type_of(stats) == "map" { stats.values() } else { stats };
    if type_of(values) != "array" || values.some(|value| type_of(value) != "i64") || values.len() > names.len() && !standard::is_example(this) {
        throw `set_stats wants whole numbers, in a map or in the order ${and_list(game::rules().query_stat_names())}, not ${inspect(stats)}`;
    }
    lists::check_range("a deviation in percent", deviation, 0, 50);
    for index in 0..min(values.len(), names.len()) {
        let spread = to_int(values[index] * (deviation ?? 0) / 100);
        set_base_stat(names[index], values[index] + if spread > 0 { random(2 * spread + 1) - spread } else { 0 });
    }
}

/// As for any living, unless it has LIVE_I_ALWAYSKNOWN or LIVE_I_NEVERKNOWN.
/// `(object?) -> string?`
fn query_known_name(viewer) {
    if this.may_be_stranger() == true && !is_set(LIVE_I_NEVERKNOWN) {
        if is_set(LIVE_I_ALWAYSKNOWN) { this.query_met_name() } else { super::query_known_name(viewer) }
    }
}

/// As for any living, unless it has NPC_I_NO_LOOKS.
/// `(object?) -> string`
fn describe_identity(viewer) {
    if is_set(NPC_I_NO_LOOKS) { "" } else { super::describe_identity(viewer) }
}

/// Wakes it when a player comes near.
protected fn init() {
    super::init();
    if interactive(this_player()) {
        wake_sequences();
        start_chatter();
        start_watching();
    }
    meet_living(this_player());
    init_living();
}

/// Define this to offer verbs, as `init` does. It needs no call to `super`.
/// `() -> ()`
protected fn init_living() {}

// As in CD, where the name is who it is and the race is what it is. The game's file may change, so it is asked at each read.
private fn take_personal_name() {
    let race = this.query_race_name();
    let name = if race != () { query_name() };
    if name == () || name in this.query_kind_names() || this.query_title() == () && this.query_living_name() != name
        || this.query_short() != () || query_trait("identity:name") != () || this.query_prop_setting(OBJ_I_PROPER_NAME) != () {
        return;
    }
    this.set_met_name(capitalize(name));
    set_short(|| if is_nameless() { (query_adjs() + [this.query_race_name() ?? "stranger"]).join(" ") } else { this.query_met_name() });
    add_prop(OBJ_I_PROPER_NAME, || !is_nameless());
}

private fn is_nameless() {
    game::rules().query_introductions() || is_set(LIVE_I_NEVERKNOWN)
}

// No one reads a monster's refusals, so its builder is told of a verb that nothing has. An exit may be missing by chance.
protected fn unknown_command(verb, line) {
    if verb !in commands::SHORT_DIRECTIONS.values() + ["in", "out"] && call_other(COMMAND_TABLE, "query_file", verb) == () && verb !in query_actions(this) {
        call_other("/std/warnings", "warn_of", this, `tried "${verb}", which is no command here; for a gesture, write "emote ..."`);
    }
}

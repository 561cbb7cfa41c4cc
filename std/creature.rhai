// A monster that is not shaped like a person: a wolf, a spider, a machine.
//
//     inherit "/std/creature";
//
//     fn create_creature() {
//         set_name("wolf");
//         set_stats([14, 16, 12, 3, 3, 12]);
//         set_attack_unarmed("bite", 20, 12, W_IMPALE, 100, "jaws", "tear");
//         set_hitloc_unarmed("head", 5, 25, "head");
//         set_hitloc_unarmed("body", 10, 75, "flank");
//     }
//
// It wields and wears nothing, and has only the attacks and hit locations that you give it. With none, it has
// the ordinary blow and is hit in the "body". ./monster/anatomy has the details. See /doc/examples/creature.

inherit "/std/monster";

protected nomask fn create_monster() {
    create_creature();
}

/// Define this to set the creature up.
/// `() -> ()`
protected fn create_creature() {}

protected fn reset_monster() {
    reset_creature();
}

/// Define this to renew the creature at each reset, after `enable_reset`.
/// `() -> ()`
protected fn reset_creature() {}

/// The same as `default_config_npc`.
/// `(int) -> ()`
fn default_config_creature(level) {
    default_config_npc(level);
}

/// It is not. Define this as `true` for a pet that has hands.
/// `() -> bool`
fn query_humanoid() {
    false
}

/// It has no room for anything, unless it is a humanoid after all.
/// `(int | name | array) -> int | name | array?`
fn find_slots(mask) {
    if query_humanoid() { super::find_slots(mask) }
}

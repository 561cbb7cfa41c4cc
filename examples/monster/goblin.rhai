// A monster to fight: it attacks on sight, taunts, has a trick, and leaves loot.
//
//     clone /doc/examples/monster/goblin
//     kill goblin
//     get all from corpse

inherit "/std/monster";

static let has_sand = true;

fn create_monster() {
    set_name("goblin");
    set_adj("scrawny");
    set_long("He is all elbows and teeth.\n");

    // A new player's stats are 10, so this one is easy prey.
    default_config_npc(5);
    set_aggressive(true);

    // When CRP cannot pay for these, he does without.
    add_gear("../weapon/knife");
    add_coins(30);

    add_act("emote picks his teeth.");
    add_cchat("Stand still!");
}

// Asked at the start of each of his rounds. `true` takes the place of his blows.
fn special_attack(enemy) {
    if !this.has_sand {
        return false;
    }
    this.has_sand = false;
    // The enemy reads "at you", and everyone else the enemy's name.
    show_act_on(enemy, "flings a handful of sand at {}");
    enemy.add_fatigue(-20);
    true
}

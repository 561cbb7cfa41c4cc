// A beast: jaws and claws, a hide, a pelt to cut from its corpse, and a range to wander.
//
//     clone /doc/examples/creature/wolf
//     kill wolf
//     cut pelt from corpse

inherit "/std/creature";

fn create_creature() {
    set_name("wolf");
    set_adj("lean");
    set_long("Its ribs show through a winter coat.\n");
    set_stats([6, 12, 6, 3, 3, 8]);
    set_m_out("lopes");
    set_m_in("lopes in");

    // id, hit, pen, damage, percentage of rounds, name and verb.
    set_attack_unarmed("bite", 20, 6, W_IMPALE, 60, "jaws", "tear");
    set_attack_unarmed("claw", 25, 3, W_SLASH, 40, "claws");
    // id, armour class, percentage of blows and name. Its coat turns a slash better than a stab.
    set_hitloc_unarmed("head", 2, 25, "head");
    set_hitloc_unarmed("flank", [2, 10, 5], 75, "flank");

    // The first `true` makes it too hard to eat, and the second has it take a blade.
    add_leftover("/std/leftover", "pelt", 1, (), true, true, 20);
    add_leftover("/std/leftover", "fang", 2, (), true);

    // About once a minute, among the rooms of that folder, and only while players are about.
    set_random_move(60);
    set_restrain_path("../room/");
}

// Told of each natural attack, even a miss.
fn did_hit(blow) {
    if blow.attack == "bite" && blow.damage > 0 {
        blow.victim.add_fatigue(-10);
    }
}

// A creature whose death counts in a quest.

inherit "/std/monster";

fn create_monster() {
    set_name("rat");
    default_config_npc(1);
}

// It counts only for a killer who is at that stage, so there is nothing to test first.
fn on_killed(killer) {
    killer.add_quest_count("./rats", "rats killed");
}

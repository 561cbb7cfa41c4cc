// The first of three linked quests. ./cordial follows it, and /d/rock/quest/light follows that.

inherit "/std/quest";
import "/d/village/lib/quest" as bell;

fn create_quest() {
    set_title("Adders on the downs");
    set_summary("The pellar cannot get at her well.");
    add_requirement(|player| bell::is_done(player));

    add_stage("hunt", "Search for herbs by the leat, against their bite. Then hunt them north of the Nine Gossips, on the moor.",
        #{ counts: #{ "adders killed": 3 } });
    add_stage("report", "Go back to the cottage by the leat, and ask the pellar about work.");

    set_reward(#{ experience: 200, money: 288, also: teach_cordial });
}

private fn teach_cordial(player) {
    load_object("../recipe/cordial").teach(player);
    tell_object(player, "The pellar shows you how her cordial is made. See \"recipes cordial\".\n");
}

// A quest with a counter and a reward. ./pantry is the room where it is played.
//
//     goto /doc/examples/quest/pantry
//     ask cook about work
//     kill rat
//     quests

inherit "/std/quest";

fn create_quest() {
    set_title("Rats in the pantry");
    set_summary("The cook is losing her stores.");

    add_stage("hunt", "Clear the pantry.", #{ counts: #{ "rats killed": 2 } });
    add_stage("report", "Ask the cook about the rats.");

    set_reward(#{ experience: 100, money: 30, things: ["../weapon/knife", ["../food/apple", 2]] });
}

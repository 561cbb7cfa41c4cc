// The second quest. ../recipe/cordial counts the bottles, and /d/rock/npc/keeper takes one.

inherit "/std/quest";

fn create_quest() {
    set_title("Physic for the keeper");
    set_summary("The keeper of the lamp on Gull Rock has been bitten.");
    add_requirement("./adders");

    add_stage("brew", "Take two bottles and four betony to the pellar's hearth, and \"craft cordial\" twice.",
        #{ counts: #{ "bottles brewed": 2 } });
    add_stage("carry", "Take the ferry from the quay to Gull Rock, and \"give cordial to keeper\" in the tower.");

    set_reward(#{ experience: 250, things: ["/d/rock/obj/souwester"] });
}

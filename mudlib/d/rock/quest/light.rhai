// The last of the three linked quests. The keeper gives it, and the sexton hears the end of it.

inherit "/std/quest";

fn create_quest() {
    set_title("The dark lamp");
    set_summary("The Bucca has stolen the mirror of the lamp on Gull Rock.");
    add_requirement("/d/creek/quest/cordial");

    add_stage("bucca", "Take a light into the zawn, west and north from the slip on Gull Rock, and kill the Bucca.");
    add_stage("lamp", "Take the Bucca's mirror to the top of the tower, and \"light lamp\".");
    add_stage("report", "Go back to the chapel in Tinwell, and \"ask sexton about the lamp\".");

    set_reward(#{ experience: 400, money: 720 });
}

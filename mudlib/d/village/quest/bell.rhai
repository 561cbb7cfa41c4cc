// The journal's page for the quest of the bell. The sexton pays for it himself, and ../lib/quest has the story.

inherit "/std/quest";

fn create_quest() {
    set_title("The dumb bell");
    set_summary("A knocker has stolen the clapper of the chapel bell.");

    add_stage("find", "Arm yourself at the watch house, take the key from the knocker in the mine, and search the pay office.");
    add_stage("return", "Give the clapper to the sexton, at the chapel.");
}

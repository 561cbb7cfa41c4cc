// The fares and the sailing are the ferry's doing. He is there to be asked about them.

inherit "/std/monster";

fn create_monster() {
    set_name(["ferryman", "boatman"]);
    set_adj("damp");
    set_long("He steers with one elbow, and looks at where he has been. You could ask him about the rock.\n");
    add_prop(OBJ_M_NO_ATTACK, "He is the only one who knows where the bar is.\n");

    add_ask(["fare", "ferry", "money"], "Six copper out, and nothing home. I'd not leave anyone there.");
    add_ask(["rock", "keeper", "lamp", "light", "tower"], "Up from the slip, and east into the tower. I took him out a load "
        + "of peat, and there was something in it.");
    add_ask(["bucca", "zawn", "cave"], "We leave him a fish on the shingle, and he leaves us the boat. It's west of the "
        + "slip, and dark. Go rested.");
    add_ask(["dog", "lurcher"], "Dogs go free. They pay in shaking.");
    add_ask(["work", "quest", "job", "help"], "You can bail. For the paid kind, see the pellar.");
    set_default_answer("Ask me about the fare, the rock or the Bucca. Sitting down.");
}

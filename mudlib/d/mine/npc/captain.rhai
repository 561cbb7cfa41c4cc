// The joining and the lessons are the room's doing. He is there to be asked about them.

inherit "/std/monster";

fn create_monster() {
    set_name(["captain", "tinner"]);
    set_adj("mine");
    set_long("He has a white coat, a hard hat and seven fingers. You could \"ask captain about tinners\".\n");
    add_prop(OBJ_M_NO_ATTACK, "He corrects your grip, and the moment passes.\n");

    add_ask(["tinners", "guild", "join", "help"], "We used to hit rock. Now we hit what comes out of it. \"join\" for the "
        + "terms, and after that you can \"learn\", and \"hew\" in a fight.");
    add_ask(["learn", "lessons", "training"], "Take the weapon you've got, and defence. \"learn axe 10\" is money well spent.");
    add_ask(["work", "quest", "job", "money", "fee"], "None here since the engine went. The sexton pays, and then the "
        + "pellar. And there's tin left in the pony stable that the chandler would buy.");
    add_ask(["weapon", "weapons", "axe", "axes", "hatchet", "quoit"], "The old men made a better axe than the parish does. They "
        + "say there's one under the quoit, at the far corner of the downs. Take a light, and \"search\".");
    add_ask(["pellar", "pellars"], "Join them too, by all means. I go to her myself, for my chest.");
    add_ask(["worm", "sump", "fingers"], "It had three of mine, and I was only pointing.");
    set_default_answer("Ask me about the Tinners, lessons or axes.");
}

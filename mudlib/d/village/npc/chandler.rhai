// The trading is the room's doing. She is there to be asked about it.

inherit "/std/monster";

fn create_monster() {
    set_name(["chandler", "shopkeeper"]);
    set_adj("stout");
    set_long("She has priced your boots already. Try \"value all\" to hear about the rest.\n");
    add_prop(OBJ_M_NO_ATTACK, "She lays one hand on the seven-pound weight, and you think again.\n");

    add_ask(["work", "quest", "bell", "knocker"], "That's the sexton's trouble, up at the chapel. I have never slept better.");
    add_ask(["money", "credit"], "No credit. If your purse is empty, the watch house will arm you for nothing.");
    set_default_answer("It's \"list\" for what I have, and \"sell\" for what you have. Conversation is extra.");
}

// The trading is the room's doing. She is there to be asked about it.

inherit "/std/monster";

fn create_monster() {
    set_name(["fishwife", "woman"]);
    set_adj("brisk");
    set_long("She is gutting, counting and listening, and only the last takes any of her attention.\n");
    add_prop(OBJ_M_NO_ATTACK, "The knife does not even slow down.\n");

    add_ask(["dog", "lurcher", "pilchard", "pilchards", "fish"], "There's a stray lurcher up on the downs, north of the "
        + "Nine Gossips. \"give pilchard to dog\", and you'll never be lonely again.");
    add_ask(["boots", "adder", "adders"], "Adders go for the legs. Boots won't stop every bite, but they'll stop you feeling a fool.");
    add_ask(["work", "quest", "job", "money", "fare"], "I'll buy betony, and cordial if you can brew it. Otherwise it's the pellar you want.");
    set_default_answer("\"list\", \"buy\" or \"sell\", my lover. Or ask me about the dog.");
}

// The repairs are the room's doing. She is there to be asked about them.

inherit "/std/monster";

fn create_monster() {
    set_name(["smith", "blacksmith"]);
    set_adj("sooty");
    set_long("She has forearms like loaves, and is looking at your gear with pity.\n");
    add_prop(OBJ_M_NO_ATTACK, "You look at the hammer, and then at the arm, and let the idea go.\n");

    add_ask(["repair", "repairs"], "A little at a time, and not for ever: there's only so much metal in a thing. "
        + "\"estimate all\" and I'll name a price.");
    add_ask(["work", "quest", "bell", "clapper"], "I offered the sexton a new clapper. It wouldn't be the same, he says. "
        + "Go and see him at the chapel.");
    add_ask(["weapon", "weapons", "sword", "armour"], "The chandler sells. The watch house lends. I mend.");
    set_default_answer("Can't hear you. Ask me about repairs.");
}

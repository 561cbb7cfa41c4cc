// The accounts are the room's doing. He is there to be asked about them.

inherit "/std/monster";

fn create_monster() {
    set_name(["clerk", "banker"]);
    set_adj("thin");
    set_long("He has ruled the lines for your account already, in case.\n");
    add_prop(OBJ_M_NO_ATTACK, "That is what the grille is for.\n");

    add_ask("interest", "We take a great deal, but we pay none.");
    add_ask(["loan", "credit"], "I shall pretend that I did not hear that.");
    set_default_answer("You may \"deposit\", \"withdraw\", or enquire after your \"balance\".");
}

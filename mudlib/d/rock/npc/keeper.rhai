// Ends /d/creek/quest/cordial, and gives ../quest/light. He is sick or well according to who looks.

inherit "/std/monster";

const CORDIAL = "/d/creek/quest/cordial";
const LIGHT = "../quest/light";

fn create_monster() {
    set_name(["keeper", "lighthouse keeper"]);
    set_adj("bent");
    set_long(|| if this_player().query_quest_done(CORDIAL) == true {
        "He is sitting up, and has begun to worry about the brass.\n"
    } else {
        "He is the colour of lard, and one leg has the bunk to itself. You could \"ask keeper about work\".\n"
    });
    add_prop(OBJ_M_NO_ATTACK, "He has been through enough.\n");

    add_ask(["work", "quest", "job", "help", "task", "lamp", "light", "mirror", "cordial", "leg", "adder"], tell_of_work);
    add_ask(["bucca", "zawn", "cave"], "A sea spirit, and a wrecker. Down to the slip, west, and north into the zawn. Take "
        + "a light, mind the crabs, and rest before you start on him.");
    add_ask(["crab", "crabs"], "Two of them. Good eating, if you get in first.");
    set_default_answer("Wind's south-west. Or ask me about the lamp.");

    add_gift(is_his_dose, take_dose);
}

private fn is_his_dose(thing, giver) {
    giver.query_quest_stage(CORDIAL) == "carry" && thing.query_liquid() == "/d/creek/obj/cordial" && thing.query_liquid_amount() >= 250
}

private fn take_dose(bottle, giver) {
    bottle.set_liquid(());
    bottle.move(giver, true);
    act("{drain} the bottle, {say} a word that is not in the log, and {hand 0} it back to {1}.", giver);
    giver.finish_stage(CORDIAL, "carry");
    send_for_mirror(giver);
}

private fn tell_of_work(asker) {
    let stage = asker.query_quest_stage(LIGHT);
    if asker.query_quest_stage(CORDIAL) == "carry" {
        "A whole bottle, she'll have said. Do \"give cordial to keeper\". If you've none left, there's the stove."
    } else if asker.query_quest_stage(CORDIAL) == "brew" {
        "Brew both bottles first. She'll ask. You can \"craft cordial\" on my stove, if you have the betony."
    } else if !asker.query_quest_done(CORDIAL) {
        "Adder. In the peat. Ask the pellar for work, over by the leat, and do what she says. No hurry. Some hurry."
    } else if asker.query_quest_done(LIGHT) {
        "Lamp lit, wind south-west. I have put you in the log."
    } else if stage == "report" {
        "That's more like it. Go and ask the sexton about the lamp. He'll want to be told what he saw."
    } else if stage != () {
        "Get the mirror off the Bucca, take it up the stair, and \"light lamp\". Ask me about him."
    } else {
        send_for_mirror(asker)
    }
}

private fn send_for_mirror(asker) {
    command("say While I lay here the Bucca walked in, and took the mirror from behind the lamp. There's a ship due. "
        + "I can't do the steps: will you? Ask me about him.");
    asker.start_quest(LIGHT);
}

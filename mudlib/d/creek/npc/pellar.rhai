// Gives ../quest/adders and then ../quest/cordial. She keeps nothing herself: each player's progress is the player's.

inherit "/std/monster";
import "/d/village/lib/quest" as bell;

const ADDERS = "../quest/adders";
const CORDIAL = "../quest/cordial";
const LIGHT = "/d/rock/quest/light";

fn create_monster() {
    set_name(["pellar", "woman"]);
    set_adj("small");
    set_long("She is the seventh daughter of a seventh daughter, and has never had anything new to wear. You "
        + "could \"ask pellar about work\".\n");
    add_prop(OBJ_M_NO_ATTACK, "She looks at you, and then thoughtfully at the toad.\n");

    add_ask(["work", "quest", "job", "help", "task", "adder", "adders", "reward"], tell_of_work);
    add_ask(["pellars", "guild", "join", "spell", "spells", "magic"], "It's mostly listening. \"join\" for the terms. "
        + "Then \"cast glim\" will save you torches, and you can \"learn\" your herbs.");
    add_ask(["betony", "herb", "herbs", "poison", "venom", "bite"], "Purple spikes. \"search for herbs\" by the leat, or at "
        + "the holy well. When you're bitten, finish the adder and then \"eat betony\". When it's picked bare, come back in five minutes.");
    add_ask(["downs", "well", "holy well"], "East through the village, up the track, and north through the Nine Gossips. "
        + "They lie in the peat, on the tor and by the well.");
    add_ask(["cordial", "recipe", "bottle", "bottles"], "Two betony to a bottle. \"get bottle\", and \"craft cordial\" at my "
        + "hearth. It's good for you too, and the shops will buy it.");
    add_ask(["keeper", "rock", "lamp", "light", "ferry"], "He keeps the lamp on Gull Rock, when he's well. The ferry goes "
        + "from the quay: east from here, and south.");
    add_ask("toad", "It is a toad.");
    set_default_answer("That's not my line. Ask me about work, betony, the downs or the Pellars.");
}

private fn tell_of_work(asker) {
    if !bell::is_done(asker) {
        "Nothing I do takes while the bell is dumb. See the sexton first, at the chapel."
    } else if asker.query_quest_stage(ADDERS) == "hunt" {
        "Three, I said. One in the peat, one on the tor and one by the well. Keep betony by you."
    } else if asker.query_quest_stage(ADDERS) == "report" {
        command("say Good. Now I can get at my well, and you can learn something.");
        asker.finish_stage(ADDERS, "report");
        send_to_keeper(asker);
    } else if !asker.query_quest_done(ADDERS) {
        command("say A week with no bell, and the adders have come up all over the downs. Kill me three. Pick betony by "
            + "the leat before you go, for they will bite, and it can kill. Ask me about betony, and the downs.");
        asker.start_quest(ADDERS);
    } else if asker.query_quest_done(LIGHT) {
        "That's everyone well. It won't last. Brew for the shops, if your hands are idle."
    } else if asker.query_quest_done(CORDIAL) {
        "The keeper has more need of you than I have. Look in your \"journal\"."
    } else if asker.query_quest_stage(CORDIAL) != () {
        "The keeper is waiting for his cordial. Ask me about that, or the ferry."
    } else {
        send_to_keeper(asker)
    }
}

private fn send_to_keeper(asker) {
    command("say One went out to Gull Rock in the keeper's peat, and he is past what a leaf can do. Brew two bottles of "
        + "cordial: one for him, and one for you, since I can't think why a bite should put out a lamp.");
    asker.start_quest(CORDIAL);
}

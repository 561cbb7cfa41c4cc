// The giver of two quests. She keeps nothing herself: each player's progress is the player's.

inherit "/std/monster";

const RATS = "./rats";
const SUPPER = "./supper";

fn create_monster() {
    set_name(["cook", "woman"]);
    set_long("She glares at the skirting board. You could ask her about work.\n");
    add_prop(OBJ_M_NO_ATTACK, "She has a ladle, and knows how to use it.");

    add_ask(["work", "quest", "help"], offer_work);
    add_ask(["rat", "rats"], hear_report);
    set_default_answer("Ask me about work, or about the rats.");
    add_gift(is_water_for_soup, thank);
}

// `start_quest` gives `true`, or the words of a refusal.
fn offer_work(asker) {
    if asker.start_quest(RATS) == true || asker.start_quest(SUPPER) == true {
        "Be quick about it."
    } else {
        "I have nothing new for you."
    }
}

// `finish_stage` is `true` only for one who was at that stage, and so only once.
fn hear_report(asker) {
    if asker.finish_stage(RATS, "report") {
        "Good riddance. I may have more work for you."
    } else if asker.query_quest_done(RATS) {
        "They always come back."
    } else {
        "I can still hear them."
    }
}

fn is_water_for_soup(thing, giver) {
    giver.query_quest_stage(SUPPER) == "fetch" && thing.query_liquid() == "/std/liquid/water"
}

fn thank(flask, giver) {
    flask.remove_object();
    giver.finish_stage(SUPPER, "fetch");
}

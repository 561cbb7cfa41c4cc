// Gives the quest of the bell, and pays for it: ../lib/quest has the story. He also hears the end of the last quest.

inherit "/std/monster";
import "/std/money" as money;
import "/std/trade" as trade;
import "../lib/quest" as quest;

const LIGHT = "/d/rock/quest/light";
const SEE_PELLAR = "If it's more work you want, ask the pellar: from the green, south twice and west.";

fn create_monster() {
    set_name("sexton");
    set_adj("old");
    set_long("He has dug the graves and rung the bell for fifty years, and does not know what to do with his "
        + "evenings. You could \"ask sexton about work\".\n");
    add_prop(OBJ_M_NO_ATTACK, "He has buried everyone who ever raised a hand to him.\n");

    set_chat_time(60);
    add_chat("Fifty years, and never missed an evening till now.");
    add_act("emote reaches for the bell rope, and remembers.");

    add_ask(["work", "quest", "job", "help", "task", "bell", "clapper", "reward"], tell_of_quest);
    add_ask(["knocker", "knockers", "thief"], "A little grey mine spirit. The bell keeps his kind underground, and "
        + "gives them headaches. He won't be talked round: you must \"kill knocker\", and \"get all from corpse\". "
        + "They never stay dead, so don't take it to heart.");
    add_ask(["mine", "moor"], "East through the village to the stile, northeast up the track, and east again "
        + "till you are underground. Then down the shaft, and east. Keep out of the sump.");
    add_ask(["key", "door", "office"], "He'll have it in the pay office, at the east end of the long gallery. He "
        + "carries the key, and his den is north of the gallery. \"unlock door\", \"open door\", and in you go.");
    add_ask(["weapon", "weapons", "arms", "armour", "torch", "light", "watch"],
        "The parish lends all that. From the green go east twice and south, and read the placard.");
    add_ask(["rat", "rats"], "Big as terriers, and they won't wait to be asked. Rest after, if your \"health\" is low.");
    add_ask(["worm", "sump"], "Eleven candles on that wall are the worm's. Leave it be.");
    add_ask(["pellar", "pellars"], "Our wise woman. From the green go south twice, and west. I bury her mistakes, and it's light work.");
    add_ask(["guild", "guilds", "tinners"], "The Tinners teach fighting, at the count house south of the spoil heaps. "
        + "The Pellars teach what I had better not know about. You may join both.");
    add_ask(["rock", "gull rock", "keeper", "lamp", "bucca"], hear_of_lamp);
    set_default_answer("I know nothing of that. Ask me about work, arms, the mine, the knocker, the key or the guilds.");

    add_gift(quest::CLAPPER, take_clapper);
}

fn add_introduced(newcomer) {
    command(`say Well met, ${newcomer.query_the_name(this)}. I hope it's a long while before I carve it.`);
}

private fn tell_of_quest(asker) {
    if asker.query_quest_stage(LIGHT) == "report" {
        hear_of_lamp(asker)
    } else if quest::is_done(asker) {
        "You have done your share. Go up and \"ring bell\", if you like. You have earned it."
            + if asker.query_quest_done(LIGHT) { "" } else { " " + SEE_PELLAR }
    } else if quest::clapper_of(asker) != () {
        "Why, you have it there! Do \"give clapper to sexton\", before my heart gives out."
    } else {
        command("say A knocker has stolen the clapper from our bell, and locked it up in the old mine. Bring it to me, and "
            + `there's ${number_word(quest::REWARD_GOLD)} gold for you. Arm yourself first at the watch house: `
            + "from the green, east twice and south. And ask me about the mine, the knocker and the key.");
        asker.start_quest(quest::JOURNAL);
    }
}

private fn hear_of_lamp(asker) {
    if asker.query_quest_stage(LIGHT) == "report" {
        command("say I saw it from the tower, and rang, and it winked. Bell and lamp, the same evening! The parish has "
            + "voted you something, and I am to say that you'll not pay on the ferry again.");
        asker.finish_stage(LIGHT, "report");
    } else if asker.query_quest_done(LIGHT) {
        "It answers every evening now. That leaves only the worm, and I should go on leaving it."
    } else {
        "When I rang, the lamp on Gull Rock used to answer. It has been dark a week. The pellar may know why."
    }
}

private fn take_clapper(clapper, giver) {
    let refusal = if quest::is_done(giver) {
        "The parish has paid you once. Let someone else have the glory."
    } else {
        trade::attempt(|| reward(clapper, giver))
    };
    if refusal != () {
        command("say " + refusal);
        clapper.move(giver, true);
        show_act_on(giver, "hands the clapper back to {}");
    }
}

private fn reward(clapper, giver) {
    let amount = quest::REWARD_GOLD * money::coin_worth("gold");
    destruct(clapper);
    trade::pay_out(giver, amount);
    giver.set_bit(quest::BIT);
    show_act("takes the clapper up the ladder like a boy of twelve. Overhead, the bell finds its voice!");
    show_act_on(giver, `comes down wiping his eyes, and pays {} ${money::in_words(amount)}`);
    command("say Bless you. Sell what you found at the shop, have the smith see to your gear, and mind you quit "
        + "at the inn.");
    giver.finish_quest(quest::JOURNAL);
    giver.add_exp(quest::REWARD_EXP);
    command("say Odd, though. The lamp on Gull Rock always used to answer. " + SEE_PELLAR);
}

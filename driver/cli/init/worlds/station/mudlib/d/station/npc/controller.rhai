// Gives the quest of the beacon, and pays for it. ../lib/quest has the story.

inherit "/std/monster";
import "/std/money" as money;
import "/std/trade" as trade;
import "../lib/quest" as quest;

fn create_monster() {
    set_name("controller");
    set_adj("sleepless");
    set_gender("female");
    set_long("She has been talking eleven ships round in circles for six days. You could \"ask controller about work\".\n");
    add_prop(OBJ_M_NO_ATTACK, "Eleven ships are depending on her.\n");

    set_chat_time(60);
    add_chat("Negative, Marigold, that is not a docking light. That is the canteen.");

    add_ask(["work", "quest", "job", "help", "beacon", "oscillator", "reward"], tell_of_quest);
    add_ask(["tug", "wreck", "airlock"], "Down, east, and down to the hold. Then east till you run out of station.");
    add_ask(["kit", "pistol", "suit", "weapon", "armour"], "The workshop lends it. Down, east, and \"draw kit\".");
    add_ask(["loader", "drone", "drones"], "They only do as they were told. Shoot them, and \"recharge\" in between.");
    set_default_answer("Say again? I can tell you about work, kit, the tug or the loader.");

    add_gift(quest::OSCILLATOR, take_oscillator);
}

private fn tell_of_quest(asker) {
    if quest::is_done(asker) {
        "You have done your share. When the coffee docks, the first cup is yours."
    } else if quest::oscillator_of(asker) != () {
        "Is that it? Then \"give oscillator to controller\", gently."
    } else {
        "The beacon needs an oscillator, and the spares are outside in a wrecked tug. Bring me one, and there's "
            + `${money::in_words(quest::REWARD_CREDITS)} for you. Ask me about kit, the tug and the loader.`
    }
}

private fn take_oscillator(oscillator, giver) {
    let refusal = if quest::is_done(giver) {
        "Accounts will only pay you once."
    } else {
        trade::attempt(|| reward(oscillator, giver))
    };
    if refusal != () {
        command("say " + refusal);
        oscillator.move(giver, true);
        act("{hand} {1} back to {2}.", oscillator, giver);
    }
}

private fn reward(oscillator, giver) {
    destruct(oscillator);
    trade::pay_out(giver, quest::REWARD_CREDITS);
    giver.set_bit(quest::BIT);
    act("{slot} the oscillator home. On the plot, one ship after another turns towards the station.");
    act("{pay} {1} {2}, and {shut 0} {their} eyes for a moment.", giver, money::in_words(quest::REWARD_CREDITS));
    giver.add_exp(quest::REWARD_EXP);
}

// The giver of a quest: she answers questions, offers a verb, and rewards a gift once.
//
//     clone /doc/examples/monster/collector
//     ask collector about work
//     give knife to collector

inherit "/std/monster";

const QUEST = "examples:knife";

fn create_monster() {
    set_name(["collector", "woman"]);
    set_adj("old");
    set_long("She looks as if she had work for someone. You could ask her, or greet her.\n");
    add_prop(OBJ_M_NO_ATTACK, "She gives you such a look that you think better of it.");

    add_chat("One more, and the set is complete.");
    add_ask(["work", "help", "quest"], describe_work);
    set_default_answer("I only care to talk about work.");
    add_gift("../weapon/knife", thank);
}

// The call to `super` is what wakes her when a player comes.
fn init() {
    super::init();
    add_action(do_greet, "greet");
}

fn do_greet(whom) {
    if match_items(whom ?? "", [this]).is_empty() {
        return notify_fail("Greet whom?\n");
    }
    command(`say Good day, ${this_player().query_the_name()}.`);
}

fn describe_work(asker) {
    if asker.test_bit(QUEST) { "You have done enough." } else { "Bring me a small knife." }
}

fn thank(knife, giver) {
    // `set_bit` is `false` the second time, and is saved with the player.
    if giver.set_bit(QUEST) {
        knife.remove_object();
        command("say The very one!");
        giver.add_exp(200);
        reward(giver);
    } else {
        command("say I have one already.");
        command("give knife to " + giver.query_name());
    }
}

fn reward(giver) {
    let apple = clone("../food/apple");
    if apple != () {
        // Covered first, or a crash could take the reward and leave the quest done.
        cover(apple);
        apple.move(giver, true);
        show_act_on(giver, "hands {} a red apple");
    }
}

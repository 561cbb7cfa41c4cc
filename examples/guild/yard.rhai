// A training room for anyone, with a hook that refuses.

inherit "/std/training";

fn create_room() {
    set_short("The drill yard");
    set_long("Ropes hang from a beam, over well-trodden straw.\n");
    add_training(SS_CLIMB, #{ max: 20, cost: 25, ability: "climb" });
    add_training([SS_DEFENCE, SS_UNARM_COMBAT], #{ max: 10 });
    add_exit("./lodge", "in");
}

fn sk_hook_allow_train(who) {
    if who.query_intoxicated() > 0 { "Come back when you are sober." }
}

inherit "/std/object";
import "/d/village/lib/quest" as quest;

fn create_object() {
    set_name("clapper");
    set_adj("bell");
    set_long("An arm's length of black iron, with a ball at the end worn bright on two sides. "
        + "The sexton is waiting for it at the chapel.\n");
    add_prop(OBJ_I_WEIGHT, 4000);
    add_prop(OBJ_I_VOLUME, 500);
    add_prop(OBJ_M_NO_SELL, "Nobody in Tinwell would dare buy that. Give it to the sexton.\n");

    // It frees one resource for each coin of the reward, which can thus be paid at CRP 0.
    set_resources(quest::REWARD_GOLD);
}

fn query_recover() {
    `${MASTER}:${query_keep_recover()}`
}

fn init_recover(arg) {
    init_keep_recover(arg);
}

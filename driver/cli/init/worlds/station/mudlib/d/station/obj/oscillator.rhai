inherit "/std/object";
import "../lib/quest" as quest;

fn create_object() {
    set_name("oscillator");
    set_adj("beacon");
    set_long("A sliver of quartz in a padded can. The controller is waiting for it.\n");
    add_prop(OBJ_I_WEIGHT, 300);
    add_prop(OBJ_I_VOLUME, 200);
    add_prop(OBJ_M_NO_SELL, "Nobody aboard would dare buy that. Give it to the controller.\n");

    // It frees one resource for each credit of the reward, which can thus be paid at CRP 0.
    set_resources(quest::REWARD_CREDITS);
}

fn query_recover() {
    `${MASTER}:${query_keep_recover()}`
}

fn init_recover(arg) {
    init_keep_recover(arg);
}

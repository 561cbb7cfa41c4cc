// The plainest living: it hears what goes on, does commands, and defends itself.
//
//     clone /doc/examples/living/cat
//     say Is there any fish?

inherit "/std/living";

fn create_living() {
    set_name("cat");
    set_adj("grey");
    set_long("She has the air of owning the place.\n");
    add_prop(OBJ_I_WEIGHT, 4000);
    set_base_stat(SS_STR, 2);
    set_attack_unarmed(20, 3, W_SLASH, "scratch");
    // She runs as soon as she is hurt.
    set_wimpy(100);
}

// Told all that a player in her place would read.
fn catch_tell(text) {
    if "fish" in text {
        // By an alarm, so that everyone reads the words before her answer.
        set_alarm(1.0, 0.0, || command("say Miaow!"));
    }
}

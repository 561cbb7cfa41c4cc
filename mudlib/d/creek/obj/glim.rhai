// The effect of ../guild/glim.

inherit "/std/effect";

fn create_effect() {
    set_short("glim");
    set_kind(["light", "magic"]);
    set_duration(600);
    modify_prop(OBJ_I_LIGHT, 1);
    set_description("A small green flame stands over {their} head.");
}

fn on_end(target, why) {
    if why != "death" {
        target.act("The green flame over {0's} head goes out.");
    }
}

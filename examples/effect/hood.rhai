// A disguise, with a verb that ends it.
//
//     eval this_player().add_effect("/doc/examples/effect/hood")
//     unmask

inherit "/std/effect";

fn create_effect() {
    set_short("disguise");
    set_kind("disguise");
    set_stacking("refuse");
    set_disguise(#{ short: "hooded figure", long: "The face is lost in the shadow of a deep hood." });
}

// It lies in its target, so it can offer verbs as anything that is carried does.
fn init() {
    if this_player() == environment() {
        add_action(do_unmask, "unmask");
    }
}

fn do_unmask() {
    end_effect();
}

// Both hooks run while the disguise is off, and so name the target.
fn on_start(target) {
    target.act("{pull} a hood over {their} face.");
}

fn on_end(target, why) {
    target.act("{throw} back {their} hood.");
}

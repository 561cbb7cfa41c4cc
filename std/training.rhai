// A room where anyone can pay to `learn` skills.
//
//     inherit "/std/training";
//
//     fn create_room() {
//         set_short("The drill yard");
//         add_training(SS_DEFENCE, #{ max: 30 });
//         add_training(SS_CLIMB, #{ max: 20, cost: 25 });
//     }
//
// ./training/lessons has the facts and the hooks. A room that defines `init` must call `super::init()`.

inherit "/std/room";
inherit "./training/lessons";

/// The room, and how to train in it.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + "Here you can \"learn\".\n"
}

/// Offers the verbs of training.
protected fn init() {
    super::init();
    init_skill_raise();
}

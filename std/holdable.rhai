// Something to `hold` that is neither weapon nor armour: a wand, a banner, a torch. While it
// is held it takes up a hand.
//
//     inherit "/std/holdable";
//
//     fn create_holdable() {
//         set_name("banner");
//         set_hands(W_BOTH);
//     }
//
// HOOKS. After `set_hf(this)`, the file's `hold(thing)` and `release(thing)` are asked, and
// answer as a weapon's `wield` and `unwield` do. See /doc/examples/holdable/rod.

inherit "/std/equipment";
import "/std/game/current" as game;

static let hands = W_ANYH;

protected nomask fn create_object() {
    create_holdable();
}

/// Define this to set the thing up.
/// `() -> ()`
protected fn create_holdable() {}

/// Sets the hands that it takes: W_ANYH, W_RIGHT, W_LEFT or W_BOTH, or by name a slot of the game's own that holds things.
/// `(int | name | array) -> ()`
fn set_hands(hands) {
    this.hands = game::rules().checked_hands(hands, this);
}

/// The hands that it takes.
/// `() -> int | name | array`
fn query_hands() { this.hands }

/// The same as `set_hands`.
/// `(int | name | array) -> ()`
fn set_slots(hands) { set_hands(hands); }

/// Names the object, usually `this`, whose `hold` and `release` are asked.
/// `(name | object | flag?) -> ()`
fn set_hf(ob) {
    set_hook_object(ob);
}

/// Has its carrier hold it. It gives `true`, or the text of a refusal.
/// `() -> bool | string`
fn hold_me() {
    equip("hold", this.hands)
}

/// Has its holder stop. It gives `true`, or the text of a refusal.
/// `() -> bool | string`
fn release_me() {
    unequip("release")
}

/// The living that holds it, or `()`.
/// `() -> object?`
fn query_held() {
    query_user()
}

protected fn release_verb() {
    "release"
}

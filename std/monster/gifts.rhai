// The part of /std/monster that is given things, as the giver of a quest is.
//
//     add_gift("./ring", thank);
//
//     fn thank(ring, giver) {
//         ring.remove_object();
//         command("say My ring!");
//         if giver.set_bit("village:lost_ring") {
//             giver.add_exp(200);
//         }
//     }
//
// It refuses what no `add_gift` names, so that no player loses a thing by a slip, unless
// NPC_M_NO_ACCEPT_GIVE is `false`. A file that defines `enter_inv` must call it in `super`.
// See /doc/examples/monster/collector.

inherit "/std/prelude/livings";

// #{ wanted, reaction }, in the order that they are tried.
static let gifts = [];

/// Has it accept things of the file at the path `wanted`, or those for which the function
/// `wanted(thing, giver)` is `true`. `reaction(thing, giver)` follows the giving at once.
/// `(name | function, function?) -> ()`
fn add_gift(wanted, reaction) {
    this.gifts.push(#{ wanted: if type_of(wanted) == "string" { resolve_path(wanted) } else { wanted }, reaction: reaction });
}

/// Refuses what a living hands it, unless it is wanted.
/// `(object, object?) -> bool | string?`
fn prevent_enter(thing, from) {
    if living(from) && gift_for(thing, from) == () && this.query_prop(NPC_M_NO_ACCEPT_GIVE) !in [false, 0] {
        let own_words = if this.query_prop(NPC_M_NO_ACCEPT_GIVE) != () { super::prevent_enter(thing, from) };
        own_words ?? `${capitalize(this.query_seen_name(from))} does not want ${thing.query_the_name()}.` + "\n"
    }
}

protected fn enter_inv(thing, from) {
    super::enter_inv(thing, from);
    let reaction = if living(from) { gift_for(thing, from)?.reaction };
    if reaction != () {
        // In a task of its own, so that the thanks are read after the giving.
        set_alarm(0.0, 0.0, || if environment(thing) == this { reaction.call(thing, from); });
    }
}

private fn gift_for(thing, giver) {
    this.gifts.find(|gift| {
        let wanted = gift.wanted;
        if type_of(wanted) == "Fn" { wanted.call(thing, giver) == true } else { inherits(thing, wanted) }
    })
}

// The quest of the bell, as the sexton, the belfry and the pay office all know it.
//
// A knocker has stolen the bell's clapper and locked it in the pay office of the mine.
// He carries the key. The sexton pays each player once for bringing the clapper back.
//
// The bit says who has been paid, since some did the quest before it had a page in the journal.

const JOURNAL = "/d/village/quest/bell";
const BIT = "village:bell";
const CLAPPER = "/d/mine/obj/clapper";
const REWARD_GOLD = 3;
const REWARD_EXP = 200;

/// Whether the player has brought the clapper back.
fn is_done(player) {
    player.test_bit(BIT) == true
}

/// The clapper that a living carries, even in a bag, or `()`.
fn clapper_of(carrier) {
    deep_inventory(carrier).find(|thing| inherits(thing, CLAPPER))
}

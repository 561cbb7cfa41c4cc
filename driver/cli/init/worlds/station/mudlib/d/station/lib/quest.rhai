// The quest of the beacon, as the controller and the tug both know it.
//
// The station's beacon needs an oscillator. The only spare is in a wrecked tug outside, where a
// loader still guards the cargo. The controller pays each player once for bringing it in.

const BIT = "station:beacon";
const OSCILLATOR = "/d/station/obj/oscillator";
const REWARD_CREDITS = 1200;
const REWARD_EXP = 200;

/// Whether the player has brought the oscillator in.
fn is_done(player) {
    player.test_bit(BIT) == true
}

/// The oscillator that a living carries, even in a bag, or `()`.
fn oscillator_of(carrier) {
    deep_inventory(carrier).find(|thing| inherits(thing, OSCILLATOR))
}

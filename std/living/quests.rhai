// The part of /std/living that remembers what it has done, so that a quest pays once.
//
//     if this_player().set_bit("village:lost_ring") {
//         this_player().add_exp(200);
//     }
//
// A bit is any text. Begin it with the name of your area, and it will not meet
// another wizard's. A player's bits are saved, and outlast death.

inherit "./traits";

/// Sets a bit, and tells whether that is news.
fn set_bit(bit) {
    if type_of(bit) != "string" {
        throw `a quest bit is a text such as "village:lost_ring", not ${inspect(bit)}`;
    }
    if test_bit(bit) {
        return false;
    }
    set_trait("bits", bits() + [bit]);
    true
}

/// Whether a bit is set.
fn test_bit(bit) {
    bit in bits()
}

/// Unsets a bit.
fn clear_bit(bit) {
    set_trait("bits", bits() - [bit]);
}

private fn bits() {
    query_trait("bits") ?? []
}

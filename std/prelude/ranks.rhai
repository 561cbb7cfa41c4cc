// The ranks that `query_rank` gives, from lowest to highest.

const RANK_MORTAL = 0;
const RANK_APPRENTICE = 1;
const RANK_PILGRIM = 2;
const RANK_RETIRED = 3;
const RANK_WIZARD = 4;
const RANK_MAGE = 5;
const RANK_STEWARD = 6;
const RANK_LORD = 7;
const RANK_ARCH = 8;
const RANK_KEEPER = 9;

/// The rank of the character that an object plays. Anything but a player is a mortal.
/// `(object?) -> int`
fn rank_of(ob) {
    query_rank(player_name(ob)) ?? RANK_MORTAL
}

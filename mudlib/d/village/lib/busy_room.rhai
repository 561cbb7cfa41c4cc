// A room that every newcomer needs something from. It is restocked after a few minutes,
// where an ordinary room would keep the next one waiting for its reset.

inherit "/std/room";

const SECONDS_BETWEEN_RESTOCKS = 300;

static let restocked_at = ();

protected fn enter_inv(thing, from) {
    super::enter_inv(thing, from);
    super::enter_inv(thing, from);
    // The first visitor finds it freshly made. The date may also have been set back.
    if interactive(thing) && (this.restocked_at == () || abs(time() - this.restocked_at) >= SECONDS_BETWEEN_RESTOCKS) {
        this.restocked_at = time();
        restock();
        set_searched(0);
    }
}

// What `move` and `move_living` give.

/// It has moved.
const MOVE_OK = "ok";
/// The destination does not exist, is not a container, or is inside the thing itself.
const MOVE_NO_DEST = "no destination";
/// It has OBJ_M_NO_GET.
const MOVE_NO_GET = "no get";
/// It has OBJ_M_NO_DROP.
const MOVE_NO_DROP = "no drop";
/// It has OBJ_M_NO_GIVE.
const MOVE_NO_GIVE = "no give";
/// It has OBJ_M_NO_INS.
const MOVE_NO_INS = "no insert";
/// The destination, or something that holds it, cannot bear the weight.
const MOVE_TOO_HEAVY = "too heavy";
/// The destination, or something that holds it, has no room.
const MOVE_TOO_BULKY = "too bulky";
/// What holds it is closed.
const MOVE_SOURCE_CLOSED = "source closed";
/// The destination is closed.
const MOVE_DEST_CLOSED = "destination closed";
/// `prevent_leave` or `prevent_enter` gave `true`. No one has been told.
const MOVE_VETOED = "vetoed";
/// `prevent_leave` or `prevent_enter` gave a text, and `this_player()` has read it.
const MOVE_REFUSED = "refused";

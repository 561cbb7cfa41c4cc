// Further properties of things, containers, heaps and doors. ./properties has the common ones.

/// A shop will not part with it.
const OBJ_M_NO_BUY = "obj_m_no_buy";
/// The same as OBJ_M_NO_BUY.
const OBJ_I_NO_BUY = OBJ_M_NO_BUY;
/// It cannot be stolen. The library has no thieves, so a game's own ask for this.
const OBJ_M_NO_STEAL = "obj_m_no_steal";
/// The same as OBJ_M_NO_STEAL.
const OBJ_I_NO_STEAL = OBJ_M_NO_STEAL;
/// Whether it has an open flame, as a torch does while it burns.
const OBJ_I_HAS_FIRE = "obj_i_has_fire";

/// Nothing can be put in this container.
const CONT_M_NO_INS = "cont_m_no_ins";
/// The same as CONT_M_NO_INS.
const CONT_I_NO_INS = CONT_M_NO_INS;
/// Nothing can be taken out of this container. It means nothing in a room or a living.
const CONT_M_NO_REM = "cont_m_no_rem";
/// The same as CONT_M_NO_REM.
const CONT_I_NO_REM = CONT_M_NO_REM;
/// How much a container shrinks its contents, in percent: at 200 they take half the room. If unset, 100.
const CONT_I_REDUCE_VOLUME = "cont_i_reduce_volume";
/// Whether things lie on it and not in it, as on a table.
const CONT_I_ATTACH = "cont_i_attach";
/// Whether its description leaves out what it holds, though players can reach in for that.
const CONT_I_HIDDEN = "cont_i_hidden";
/// The height of a living or a container, in centimetres. A door compares it with its DOOR_I_HEIGHT.
const CONT_I_HEIGHT = "cont_i_height";

/// It is `true` in every heap.
const HEAP_I_IS = "heap_i_is";
/// The light that one unit of a heap gives.
const HEAP_I_UNIT_LIGHT = "heap_i_unit_light";

/// The height of a door, in centimetres. Those who are taller stoop, and those of over twice that cannot pass.
const DOOR_I_HEIGHT = "door_i_height";

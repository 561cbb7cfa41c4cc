// The names of the standard properties, for `add_prop` and `query_prop`.
//
// The middle letter tells the kind of value: I is a number or a boolean, S is a
// string, and M is `true` or the text of a refusal. Any of them may be a function.
// 1 and 0 serve for `true` and `false`, and `query_prop` gives them back as they were set.

// Also here, for a game that has its own /std/prelude.
inherit "./flags";
inherit "./things";

/// Its weight in grams. When read, it includes the contents.
const OBJ_I_WEIGHT = "obj_i_weight";
/// Its volume in millilitres. When read, it includes the contents.
const OBJ_I_VOLUME = "obj_i_volume";
/// The light that it gives, from 0 up. When read, it includes what shines out of it.
const OBJ_I_LIGHT = "obj_i_light";
/// Its value in copper coins.
const OBJ_I_VALUE = "obj_i_value";
/// Whether it is broken. Weapons and armour get it from `set_broken`.
const OBJ_I_BROKEN = "obj_i_broken";
/// Whether its short description is a name, which takes no "a" or "the".
const OBJ_I_PROPER_NAME = "obj_i_proper_name";
/// Whether it is invisible: players can neither see it nor name it.
const OBJ_I_INVIS = "obj_i_invis";
/// Whether it is hidden: it is as if invisible, until someone searches for it.
const OBJ_I_HIDE = "obj_i_hide";
/// Whether it is left out of lists and of "all", though players can name it.
const OBJ_I_NO_SHOW = "obj_i_no_show";

/// It cannot be picked up.
const OBJ_M_NO_GET = "obj_m_no_get";
/// It cannot leave the living that carries it.
const OBJ_M_NO_DROP = "obj_m_no_drop";
/// It cannot be handed to another living.
const OBJ_M_NO_GIVE = "obj_m_no_give";
/// It cannot be put in a container, though a living or a room may hold it.
const OBJ_M_NO_INS = "obj_m_no_ins";
/// It cannot be sold.
const OBJ_M_NO_SELL = "obj_m_no_sell";
/// The same as OBJ_M_NO_GET.
const OBJ_I_NO_GET = OBJ_M_NO_GET;
/// The same as OBJ_M_NO_DROP.
const OBJ_I_NO_DROP = OBJ_M_NO_DROP;
/// The same as OBJ_M_NO_GIVE.
const OBJ_I_NO_GIVE = OBJ_M_NO_GIVE;
/// The same as OBJ_M_NO_INS.
const OBJ_I_NO_INS = OBJ_M_NO_INS;
/// The same as OBJ_M_NO_SELL.
const OBJ_I_NO_SELL = OBJ_M_NO_SELL;

/// A container's weight when empty. If unset, what OBJ_I_WEIGHT was set to.
const CONT_I_WEIGHT = "cont_i_weight";
/// The most that it may weigh, its own weight included. If unset, there is no limit.
const CONT_I_MAX_WEIGHT = "cont_i_max_weight";
/// Its volume when empty. If unset, what OBJ_I_VOLUME was set to.
const CONT_I_VOLUME = "cont_i_volume";
/// The most volume that it may have, its own included. If unset, there is no limit.
const CONT_I_MAX_VOLUME = "cont_i_max_volume";
/// How much it lightens its contents, in percent: at 200 they weigh half. If unset, 100.
const CONT_I_REDUCE_WEIGHT = "cont_i_reduce_weight";
/// Whether it takes up its greatest volume even when empty.
const CONT_I_RIGID = "cont_i_rigid";
/// Whether it is closed, so that nothing goes in or out.
const CONT_I_CLOSED = "cont_i_closed";
/// Whether it is locked.
const CONT_I_LOCK = "cont_i_lock";
/// Whether sight and light pass through it even when it is closed.
const CONT_I_TRANSP = "cont_i_transp";
/// A container's own light. It is OBJ_I_LIGHT.
const CONT_I_LIGHT = OBJ_I_LIGHT;

/// A room's own light. It is 1 unless set; at 0 players must bring their own.
const ROOM_I_LIGHT = "room_i_light";
/// Whether the room is indoors or underground.
const ROOM_I_INSIDE = "room_i_inside";
/// No fight may start in the room.
const ROOM_M_NO_ATTACK = "room_m_no_attack";

/// Heaps with the same id merge when they meet.
const HEAP_S_UNIQUE_ID = "heap_s_unique_id";
/// The weight of one unit of a heap, in grams.
const HEAP_I_UNIT_WEIGHT = "heap_i_unit_weight";
/// The volume of one unit, in millilitres.
const HEAP_I_UNIT_VOLUME = "heap_i_unit_volume";
/// The value of one unit, in the least coin.
const HEAP_I_UNIT_VALUE = "heap_i_unit_value";

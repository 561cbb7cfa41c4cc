// The names of the standard properties, for `add_prop` and `query_prop`.
//
// The middle letter tells the kind of value: I is a number or a boolean, S is a
// string, and M is `true` or the text of a refusal. Any of them may be a function.

/// Its weight in grams.
const OBJ_I_WEIGHT = "obj_i_weight";
/// Its volume in millilitres.
const OBJ_I_VOLUME = "obj_i_volume";
/// Its value in copper coins.
const OBJ_I_VALUE = "obj_i_value";
/// Whether it is broken. Weapons and armour get it from `set_broken`.
const OBJ_I_BROKEN = "obj_i_broken";
/// Whether its short description is a name, which takes no "a" or "the".
const OBJ_I_PROPER_NAME = "obj_i_proper_name";

/// It cannot be picked up.
const OBJ_M_NO_GET = "obj_m_no_get";
/// It cannot leave the living that carries it.
const OBJ_M_NO_DROP = "obj_m_no_drop";
/// It cannot be handed to another living.
const OBJ_M_NO_GIVE = "obj_m_no_give";

/// Heaps with the same id merge when they meet.
const HEAP_S_UNIQUE_ID = "heap_s_unique_id";
/// The weight of one unit of a heap, in grams.
const HEAP_I_UNIT_WEIGHT = "heap_i_unit_weight";
/// The volume of one unit, in millilitres.
const HEAP_I_UNIT_VOLUME = "heap_i_unit_volume";
/// The value of one unit, in copper coins.
const HEAP_I_UNIT_VALUE = "heap_i_unit_value";

// The names of the standard properties, for `add_prop` and `query_prop`.
//
// The middle letter tells the kind of value: I is a number or a boolean, and
// M is `true` or the text of a refusal. Any of them may be a function.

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

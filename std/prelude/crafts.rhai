// The properties by which a room or a thing offers recipes, or something to drink.

/// The paths of the recipes that can be used in this room, or by one who has this thing at hand.
const OBJ_AS_RECIPES = "obj_as_recipes";
/// The millilitres that players can drink or draw from this room or thing, or -1 for no end.
const OBJ_I_CONTAIN_WATER = "obj_i_contain_water";
/// The path of the liquid that OBJ_I_CONTAIN_WATER measures, if that is not water.
const OBJ_S_LIQUID = "obj_s_liquid";
/// What players call the source of a room that has OBJ_I_CONTAIN_WATER: ["stream", "brook"]. If unset, any of its scenery.
const ROOM_AS_SOURCE = "room_as_source";

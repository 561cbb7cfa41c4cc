// The properties of magic: what resists it, what forbids it, and what it tells of a thing. `man magic` has their use.
// Those of rooms are in ./rooms.

/// The kind of damage that armour does not stop, for `hit_me`. Every game has it.
const MAGIC_DT = 8;

/// Resistance to all magic, as a percentage. `query_magic_res` reads it.
const MAGIC_I_RES_MAGIC = "magic_i_res_magic";
/// Resistance to acid, as a percentage.
const MAGIC_I_RES_ACID = "magic_i_res_acid";
/// Resistance to spells of air, as a percentage.
const MAGIC_I_RES_AIR = "magic_i_res_air";
/// Resistance to cold, as a percentage.
const MAGIC_I_RES_COLD = "magic_i_res_cold";
/// Resistance to spells of death, as a percentage.
const MAGIC_I_RES_DEATH = "magic_i_res_death";
/// Resistance to spells of earth, as a percentage.
const MAGIC_I_RES_EARTH = "magic_i_res_earth";
/// Resistance to lightning, as a percentage.
const MAGIC_I_RES_ELECTRICITY = "magic_i_res_electricity";
/// Resistance to fire, as a percentage.
const MAGIC_I_RES_FIRE = "magic_i_res_fire";
/// Resistance to being identified, as a percentage.
const MAGIC_I_RES_IDENTIFY = "magic_i_res_identify";
/// Resistance to illusions, as a percentage.
const MAGIC_I_RES_ILLUSION = "magic_i_res_illusion";
/// Resistance to spells of life, as a percentage.
const MAGIC_I_RES_LIFE = "magic_i_res_life";
/// MAGIC_I_RES_ELECTRICITY, by its other name.
const MAGIC_I_RES_LIGHT = "magic_i_res_electricity";
/// Resistance to poison, as a percentage.
const MAGIC_I_RES_POISON = "magic_i_res_poison";
/// Resistance to spells of water, as a percentage.
const MAGIC_I_RES_WATER = "magic_i_res_water";

/// How magical it is, from 1 to 100, and in what form: `[40, "enchantment"]`.
const MAGIC_AM_MAGIC = "magic_am_magic";
/// What identifying it tells. Each text is followed by the level that it takes: `["It is warm.", 5, "It wards off frost.", 40]`.
const MAGIC_AM_ID_INFO = "magic_am_id_info";
/// How hard an illusion is to see through, from 1 to 100. Identifying it at that level shows it up.
const MAGIC_I_ILLUSION = "magic_i_illusion";
/// Whether it is a magical weapon.
const OBJ_I_IS_MAGIC_WEAPON = "obj_i_is_magic_weapon";
/// Whether it is magical armour.
const OBJ_I_IS_MAGIC_ARMOUR = "obj_i_is_magic_armour";
/// What wizards should know of it. `stat` shows this, and players never read it.
const OBJ_S_WIZINFO = "obj_s_wizinfo";

/// No spell can be cast on it.
const OBJ_M_NO_MAGIC = "obj_m_no_magic";
/// The same as OBJ_M_NO_MAGIC.
const OBJ_I_NO_MAGIC = OBJ_M_NO_MAGIC;
/// No offensive spell can be cast on this living. It is OBJ_M_NO_ATTACK.
const OBJ_M_NO_MAGIC_ATTACK = "obj_m_no_attack";
/// The same as OBJ_M_NO_MAGIC_ATTACK.
const OBJ_I_NO_MAGIC_ATTACK = OBJ_M_NO_MAGIC_ATTACK;
/// No spell should carry it away. A game's own spell asks this in `spell_objection`.
const OBJ_M_NO_TELEPORT = "obj_m_no_teleport";
/// The same as OBJ_M_NO_TELEPORT.
const OBJ_I_NO_TELEPORT = OBJ_M_NO_TELEPORT;
/// The same as MAGIC_I_RES_MAGIC.
const OBJ_I_RES_MAGIC = MAGIC_I_RES_MAGIC;
/// The same as LIVE_I_BREATHE_WATER.
const MAGIC_I_BREATHE_WATER = "live_i_breathe_water";
/// The same as LIVE_I_BREATHE_WATER.
const MAGIC_I_BREATH_WATER = MAGIC_I_BREATHE_WATER;

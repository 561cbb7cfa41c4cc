// The names of stats and skills, and the properties of livings.

inherit "./effects";
inherit "./guilds";
inherit "./magic";
inherit "./skills";

/// Strength: how hard it hits, and how much it carries.
const SS_STR = "strength";
/// Dexterity: how well it hits and dodges.
const SS_DEX = "dexterity";
/// Constitution: its hit points, stamina and appetite.
const SS_CON = "constitution";
/// Intelligence, for a game's own riddles and spells.
const SS_INT = "intelligence";
/// Wisdom, for the same.
const SS_WIS = "wisdom";
/// Discipline: its nerve.
const SS_DIS = "discipline";
/// All the stats.
const SS_STATS = [SS_STR, SS_DEX, SS_CON, SS_INT, SS_WIS, SS_DIS];

// A skill is known by the name that players read, so any other text makes a new one.

const SS_WEP_SWORD = "sword";
const SS_WEP_POLEARM = "polearm";
const SS_WEP_AXE = "axe";
const SS_WEP_KNIFE = "knife";
const SS_WEP_CLUB = "club";
const SS_WEP_MISSILE = "missile";
const SS_WEP_JAVELIN = "javelin";
/// The skill for each weapon type: `SS_WEAPONS[W_AXE]` is SS_WEP_AXE.
const SS_WEAPONS = [SS_WEP_SWORD, SS_WEP_POLEARM, SS_WEP_AXE, SS_WEP_KNIFE, SS_WEP_CLUB, SS_WEP_MISSILE, SS_WEP_JAVELIN];
/// Fighting with no weapon.
const SS_UNARM_COMBAT = "unarmed combat";
/// Dodging blows.
const SS_DEFENCE = "defence";
/// Turning blows with a weapon.
const SS_PARRY = "parry";
/// Getting good prices.
const SS_TRADING = "trading";
/// Picking locks.
const SS_OPEN_LOCK = "open lock";

/// This living cannot be attacked.
const OBJ_M_NO_ATTACK = "obj_m_no_attack";

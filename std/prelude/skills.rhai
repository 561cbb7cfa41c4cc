// The skills that are not for weapons, and the words of `resolve_task`. Any other text is a skill too.
// In a game that lists its own skills, everyone is at 0 in those of these that it leaves out.

/// Fighting with a weapon in each hand.
const SS_2H_COMBAT = "two handed combat";
/// Fighting in the dark.
const SS_BLIND_COMBAT = "blindfighting";
/// Fighting from the saddle.
const SS_MOUNTED_COMBAT = "mounted combat";
/// Turning blows with a shield.
const SS_BLOCK = "block";
/// SS_DEFENCE, spelt the other way.
const SS_DEFENSE = "defence";

/// Casting any spell, and knowing magic on sight.
const SS_SPELLCRAFT = "spellcraft";
/// Finding and knowing herbs.
const SS_HERBALISM = "herbalism";
/// Brewing and knowing potions.
const SS_ALCHEMY = "alchemy";
/// Spells that ward.
const SS_FORM_ABJURATION = "abjuration";
/// Spells that call things forth.
const SS_FORM_CONJURATION = "conjuration";
/// Spells that find things out.
const SS_FORM_DIVINATION = "divination";
/// Spells that give a thing or a living powers.
const SS_FORM_ENCHANTMENT = "enchantment";
/// Spells that deceive.
const SS_FORM_ILLUSION = "illusion";
/// Spells that change a thing.
const SS_FORM_TRANSMUTATION = "transmutation";
/// Spells of air.
const SS_ELEMENT_AIR = "air spells";
/// Spells of death.
const SS_ELEMENT_DEATH = "death spells";
/// Spells of earth.
const SS_ELEMENT_EARTH = "earth spells";
/// Spells of fire.
const SS_ELEMENT_FIRE = "fire spells";
/// Spells of life.
const SS_ELEMENT_LIFE = "life spells";
/// Spells of water.
const SS_ELEMENT_WATER = "water spells";

/// Stealing unnoticed.
const SS_PICK_POCKET = "pick pocket";
/// Tumbling and keeping one's balance.
const SS_ACROBAT = "acrobat";
/// Finding and removing traps.
const SS_FR_TRAP = "find and remove traps";
/// Moving unnoticed.
const SS_SNEAK = "sneak";
/// Hiding oneself, or a thing.
const SS_HIDE = "hide";
/// Striking by surprise.
const SS_BACKSTAB = "backstab";

/// Judging an enemy.
const SS_APPR_MON = "appraise enemy";
/// Judging a thing.
const SS_APPR_OBJ = "appraise object";
/// Judging a price.
const SS_APPR_VAL = "appraise value";
/// Swimming.
const SS_SWIM = "swim";
/// Climbing.
const SS_CLIMB = "climb";
/// Calming and leading animals.
const SS_ANI_HANDL = "animal handling";
/// Knowing where one is.
const SS_LOC_SENSE = "location sense";
/// Reading tracks.
const SS_TRACKING = "tracking";
/// Hunting.
const SS_HUNTING = "hunting";
/// Understanding strange speech and writing.
const SS_LANGUAGE = "language";
/// Noticing what is hidden.
const SS_AWARENESS = "awareness";
/// Riding.
const SS_RIDING = "riding";

/// A difficulty for `resolve_task`. With no skill, 92 tries in 100 succeed.
const TASK_SIMPLE = 200;
/// A difficulty for `resolve_task`. With no skill, 75 tries in 100 succeed.
const TASK_EASY = 350;
/// A difficulty for `resolve_task`. With no skill, half the tries succeed.
const TASK_ROUTINE = 500;
/// A difficulty for `resolve_task`. Half the tries succeed when the list comes to 75.
const TASK_HARD = 650;
/// A difficulty for `resolve_task`. Half the tries succeed when the list comes to 150.
const TASK_DIFFICULT = 800;
/// A difficulty for `resolve_task`. Half the tries succeed when the list comes to 225.
const TASK_EXACTING = 950;
/// A difficulty for `resolve_task`. Half the tries succeed when the list comes to 300.
const TASK_FORMIDABLE = 1100;
/// A difficulty for `resolve_task`. Half the tries succeed when the list comes to 450.
const TASK_IMPOSSIBLE = 1400;

/// In a list for `resolve_task`: the least of what follows, up to SKILL_END.
const SKILL_MIN = -100;
/// In a list for `resolve_task`: the greatest of what follows, up to SKILL_END.
const SKILL_MAX = -200;
/// In a list for `resolve_task`: the mean of what follows, up to SKILL_END.
const SKILL_AVG = -300;
/// In a list for `resolve_task`: a percentage follows, and then what it is taken of.
const SKILL_WEIGHT = -400;
/// In a list for `resolve_task`: ends a SKILL_MIN, SKILL_MAX or SKILL_AVG.
const SKILL_END = -500;
/// In a list for `resolve_task`: a number follows, which counts as it is.
const SKILL_VALUE = -600;

/// SS_STR, as CD writes it in a list for `resolve_task`.
const TS_STR = "strength";
/// SS_DEX, as CD writes it in a list for `resolve_task`.
const TS_DEX = "dexterity";
/// SS_CON, as CD writes it in a list for `resolve_task`.
const TS_CON = "constitution";
/// SS_INT, as CD writes it in a list for `resolve_task`.
const TS_INT = "intelligence";
/// SS_WIS, as CD writes it in a list for `resolve_task`.
const TS_WIS = "wisdom";
/// SS_DIS, as CD writes it in a list for `resolve_task`.
const TS_DIS = "discipline";

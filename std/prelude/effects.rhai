// What a poison harms, and what a herb does. `man effects` has their use.

inherit "./magic";
inherit "./skills";

/// For a poison's `set_damage`: hit points. The name of any other vital does as well.
const POISON_HP = "hp";
/// For a poison's `set_damage`: mana.
const POISON_MANA = "mana";
/// For a poison's `set_damage`: stamina.
const POISON_FATIGUE = "fatigue";
/// For a poison's `set_damage`: the stat that follows, by one point at each tick.
const POISON_STAT = "stat";
/// For a poison's `set_damage`: the value that follows is given to its `special_damage`.
const POISON_USER_DEF = "special";

/// For `cure_poison`: only what a poison does to hit points.
const POISON_CURE_HP = "hp";
/// For `cure_poison`: only what a poison does to mana.
const POISON_CURE_MANA = "mana";
/// For `cure_poison`: only what a poison does to stamina.
const POISON_CURE_FATIGUE = "fatigue";
/// For `cure_poison`: only what a poison does to stats.
const POISON_CURE_STAT = "stat";

/// For a herb's `set_effect`: it gives points of a vital, or takes them.
const HERB_HEALING = 0;
/// For a herb's `set_effect`: it changes a stat or a resistance for a while, or adds the effect at a path.
const HERB_ENHANCING = 1;
/// For a herb's `set_effect`: it poisons, with a poison of that type.
const HERB_POISONING = 2;
/// For a herb's `set_effect`: it cures a type of poison, or a kind of effect.
const HERB_CURING = 3;
/// For a herb's `set_effect`: all that it does is in `special_effect`.
const HERB_SPECIAL = 4;

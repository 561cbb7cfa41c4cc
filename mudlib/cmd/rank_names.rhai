// What each rank is called, by its number.

const RANK_NAMES = ["mortal", "apprentice", "pilgrim", "retired", "wizard", "mage", "steward", "lord", "arch", "keeper"];

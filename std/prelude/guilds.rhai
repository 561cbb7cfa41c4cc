// The standard kinds of guild. As a stat, each is the level in the living's guild of that kind, or 0.

/// The kind of guild that is one's main calling.
const SS_OCCUP = "occupational";
/// The kind of guild that is a second, lesser calling.
const SS_LAYMAN = "layman";
/// The kind of guild for one's own people.
const SS_RACE = "race";
/// The kind of guild for a handicraft.
const SS_CRAFT = "craft";

/// SS_OCCUP, as CD writes it in a list for `resolve_task`.
const TS_OCC = "occupational";
/// SS_LAYMAN, as CD writes it in a list for `resolve_task`.
const TS_LAY = "layman";
/// SS_RACE, as CD writes it in a list for `resolve_task`.
const TS_RACE = "race";
/// SS_CRAFT, as CD writes it in a list for `resolve_task`.
const TS_CRAFT = "craft";

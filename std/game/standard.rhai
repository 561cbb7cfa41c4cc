// The bodies of a game that says nothing of them, and how today's constants stand for names.
// The parts of /std/game start from these tables, and the rest of the library imports them.

inherit "/std/prelude/skills";
inherit "/std/prelude/slots";

/// The skills that the library itself asks about, and that a game's own can stand in for.
const SKILL_ROLES = [SS_UNARM_COMBAT, SS_DEFENCE, SS_PARRY, SS_TRADING, SS_OPEN_LOCK];

/// The other skills that have a constant. A game lists none of them unasked, and its own can stand in for them too.
const FURTHER_SKILLS = [
    SS_2H_COMBAT, SS_BLIND_COMBAT, SS_MOUNTED_COMBAT, SS_BLOCK, SS_SPELLCRAFT, SS_HERBALISM, SS_ALCHEMY, SS_FORM_ABJURATION,
    SS_FORM_CONJURATION, SS_FORM_DIVINATION, SS_FORM_ENCHANTMENT, SS_FORM_ILLUSION, SS_FORM_TRANSMUTATION, SS_ELEMENT_AIR,
    SS_ELEMENT_DEATH, SS_ELEMENT_EARTH, SS_ELEMENT_FIRE, SS_ELEMENT_LIFE, SS_ELEMENT_WATER, SS_PICK_POCKET, SS_ACROBAT,
    SS_FR_TRAP, SS_SNEAK, SS_HIDE, SS_BACKSTAB, SS_APPR_MON, SS_APPR_OBJ, SS_APPR_VAL, SS_SWIM, SS_CLIMB, SS_ANI_HANDL,
    SS_LOC_SENSE, SS_TRACKING, SS_HUNTING, SS_LANGUAGE, SS_AWARENESS, SS_RIDING,
];

/// `kept_as` names the trait, and `key` the field of Char.Vitals. One that `fills` starts empty.
const VITALS = [
    #{ name: "hp", label: "hit points", seconds: 3, kept_as: "wounds", key: "hp" },
    #{ name: "mana", label: "mana", seconds: 4, kept_as: "spent_mana", key: "mp" },
    #{ name: "fatigue", label: "stamina", seconds: 2, kept_as: "weariness", key: "mv" },
    #{ name: "food", label: "food", seconds: 2, kept_as: "food", fills: true },
    #{ name: "drink", label: "drink", seconds: 1, kept_as: "drink", fills: true },
    #{ name: "alcohol", label: "alcohol", seconds: 15, kept_as: "alcohol", fills: true },
];
/// From worst to best.
const HEALTH_WORDS = ["at death's door", "badly hurt", "hurt", "somewhat hurt", "slightly hurt", "unhurt"];

/// In the order of their numbers.
const WEAPONS = [
    #{ name: "sword", number: W_SWORD, constant: "W_SWORD" },
    #{ name: "polearm", number: W_POLEARM, constant: "W_POLEARM" },
    #{ name: "axe", number: W_AXE, constant: "W_AXE" },
    #{ name: "knife", number: W_KNIFE, constant: "W_KNIFE" },
    #{ name: "club", number: W_CLUB, constant: "W_CLUB" },
    #{ name: "missile", number: W_MISSILE, constant: "W_MISSILE" },
    #{ name: "javelin", number: W_JAVELIN, constant: "W_JAVELIN" },
];

/// Each number is a bit.
const DAMAGE = [
    #{ name: "impale", number: W_IMPALE, constant: "W_IMPALE", verb: "stab" },
    #{ name: "slash", number: W_SLASH, constant: "W_SLASH", verb: "slash" },
    #{ name: "bludgeon", number: W_BLUDGEON, constant: "W_BLUDGEON", verb: "strike" },
];

/// Each number is a bit. Every game has the two grips of W_BOTH besides.
const SLOTS = [
    #{ name: "body", number: A_BODY, constant: "A_BODY" },
    #{ name: "head", number: A_HEAD, constant: "A_HEAD" },
    #{ name: "neck", number: A_NECK, constant: "A_NECK" },
    #{ name: "robe", number: A_ROBE, constant: "A_ROBE" },
    #{ name: "waist", number: A_WAIST, constant: "A_WAIST" },
    #{ name: "legs", number: A_LEGS, constant: "A_LEGS" },
    #{ name: "feet", number: A_FEET, constant: "A_FEET" },
    #{ name: "right arm", number: A_R_ARM, constant: "A_R_ARM" },
    #{ name: "left arm", number: A_L_ARM, constant: "A_L_ARM" },
    #{ name: "right hand", number: A_R_HAND, constant: "A_R_HAND" },
    #{ name: "left hand", number: A_L_HAND, constant: "A_L_HAND" },
    #{ name: "right finger", number: A_R_FINGER, constant: "A_R_FINGER" },
    #{ name: "left finger", number: A_L_FINGER, constant: "A_L_FINGER" },
    #{ name: "brow", number: A_BROW, constant: "A_BROW" },
    #{ name: "eyes", number: A_EYES, constant: "A_EYES" },
    #{ name: "mouth", number: A_MOUTH, constant: "A_MOUTH" },
    #{ name: "back", number: A_BACK, constant: "A_BACK" },
    #{ name: "right ear", number: A_R_EAR, constant: "A_R_EAR" },
    #{ name: "left ear", number: A_L_EAR, constant: "A_L_EAR" },
    #{ name: "right shoulder", number: A_R_SHOULDER, constant: "A_R_SHOULDER" },
    #{ name: "left shoulder", number: A_L_SHOULDER, constant: "A_L_SHOULDER" },
    #{ name: "right wrist", number: A_R_WRIST, constant: "A_R_WRIST" },
    #{ name: "left wrist", number: A_L_WRIST, constant: "A_L_WRIST" },
    #{ name: "right hip", number: A_R_HIP, constant: "A_R_HIP" },
    #{ name: "left hip", number: A_L_HIP, constant: "A_L_HIP" },
    #{ name: "right ankle", number: A_R_ANKLE, constant: "A_R_ANKLE" },
    #{ name: "left ankle", number: A_L_ANKLE, constant: "A_L_ANKLE" },
];

/// `share` is the percentage of blows that land there.
const HIT_LOCATIONS = [
    #{ name: "body", share: 45, slots: A_BODY | A_ROBE | A_WAIST | A_SHIELD | A_BACK | A_HIPS },
    #{ name: "legs", share: 20, slots: A_LEGS | A_FEET | A_ROBE | A_ANKLES },
    #{ name: "head", share: 15, slots: A_HEAD | A_NECK | A_BROW | A_EYES | A_MOUTH | A_EARS },
    #{ name: "left arm", share: 10, slots: A_L_ARM | A_L_HAND | A_L_FINGER | A_SHIELD | A_L_SHOULDER | A_L_WRIST },
    #{ name: "right arm", share: 10, slots: A_R_ARM | A_R_HAND | A_R_FINGER | A_R_SHOULDER | A_R_WRIST },
];

/// From the start of one round to the next.
const SECONDS_PER_ROUND = 5.0;

/// The name in `table` of a constant. Anything else is given back.
protected fn name_in(table, kind) {
    // By index, since every blow asks, and `find` would copy each entry.
    for index in 0..table.len() {
        if table[index].number == kind {
            return table[index].name;
        }
    }
    kind
}

/// A mask, a name or an array of those as #{ mask, own }: the bits of all that `table` has, and the other names.
protected fn split_kinds(table, kinds) {
    if type_of(kinds) == "i64" {
        return #{ mask: kinds, own: [] };
    }
    let parts = #{ mask: 0, own: [] };
    for kind in as_array(kinds) {
        let bits = if type_of(kind) == "i64" { kind } else { table.find(|entry| entry.name == kind)?.number };
        if bits == () { parts.own.push(kind); } else { parts.mask = parts.mask | abs(bits); }
    }
    parts
}

/// The reverse of `split_kinds`: a mask if that says it all, or else one name, or else an array.
protected fn join_kinds(parts) {
    if parts.own.is_empty() {
        parts.mask
    } else if parts.mask != 0 {
        [parts.mask] + parts.own
    } else if parts.own.len() == 1 {
        parts.own[0]
    } else {
        parts.own
    }
}

/// Whether the object is one of the manual's examples. Those are written with today's constants, and load in any game.
protected fn is_example(ob) {
    file_name(ob).starts_with("/doc/examples/")
}

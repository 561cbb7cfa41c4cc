// The kinds of weapon and damage, and the slots of a body. ./slots has further ones.

inherit "./slots";

// Weapon types, for `set_wt`.
const W_SWORD = 0;
const W_POLEARM = 1;
const W_AXE = 2;
const W_KNIFE = 3;
const W_CLUB = 4;
const W_MISSILE = 5;
const W_JAVELIN = 6;

// Damage types, for `set_dt`. Join them with `|`.
const W_IMPALE = 1;
const W_SLASH = 2;
const W_BLUDGEON = 4;

// Slots are bits. A mask takes all of its slots, and a negative mask any one of them.

// Hands, for `set_hands`.
const W_RIGHT = 1;
const W_LEFT = 2;
const W_BOTH = W_RIGHT | W_LEFT;
const W_ANYH = -W_BOTH;

// Armour types, for `set_at`.
const A_SHIELD = W_LEFT;
const A_BODY = 4;
const A_HEAD = 8;
const A_NECK = 16;
const A_ROBE = 32;
const A_WAIST = 64;
const A_LEGS = 128;
const A_FEET = 256;
const A_R_ARM = 512;
const A_L_ARM = 1024;
const A_ARMS = A_R_ARM | A_L_ARM;
const A_ANY_ARM = -A_ARMS;
const A_R_HAND = 2048;
const A_L_HAND = 4096;
const A_HANDS = A_R_HAND | A_L_HAND;
const A_ANY_HAND = -A_HANDS;
const A_R_FINGER = 8192;
const A_L_FINGER = 16384;
const A_ANY_FINGER = -(A_R_FINGER | A_L_FINGER);
const A_FINGERS = A_R_FINGER | A_L_FINGER;

// Other names for A_BODY.
const A_TORSO = A_BODY;
const A_CHEST = A_BODY;

// Other names for A_FEET: the two feet are one slot.
const A_R_FOOT = A_FEET;
const A_L_FOOT = A_FEET;
const A_ANY_FOOT = A_FEET;

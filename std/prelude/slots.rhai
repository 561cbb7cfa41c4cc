// Further slots of a body, for jewellery and the like. ./equipment has the common ones.

// Armour types, for `set_at`: the face, the back, and what comes in pairs.
const A_BROW = 1 << 15;
const A_EYES = 1 << 16;
const A_MOUTH = 1 << 17;
const A_BACK = 1 << 18;
const A_R_EAR = 1 << 19;
const A_L_EAR = 1 << 20;
const A_EARS = A_R_EAR | A_L_EAR;
const A_ANY_EAR = -A_EARS;
const A_R_SHOULDER = 1 << 21;
const A_L_SHOULDER = 1 << 22;
const A_SHOULDERS = A_R_SHOULDER | A_L_SHOULDER;
const A_ANY_SHOULDER = -A_SHOULDERS;
const A_R_WRIST = 1 << 23;
const A_L_WRIST = 1 << 24;
const A_WRISTS = A_R_WRIST | A_L_WRIST;
const A_ANY_WRIST = -A_WRISTS;
const A_R_HIP = 1 << 25;
const A_L_HIP = 1 << 26;
const A_HIPS = A_R_HIP | A_L_HIP;
const A_ANY_HIP = -A_HIPS;
const A_R_ANKLE = 1 << 27;
const A_L_ANKLE = 1 << 28;
const A_ANKLES = A_R_ANKLE | A_L_ANKLE;
const A_ANY_ANKLE = -A_ANKLES;

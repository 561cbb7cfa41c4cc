// 8 more variables.

inherit "/lib/object";

let pen = 0;
let weapon_type = 0;
let damage_type = 0;
let hands = 0;
let dull = 0;
let corroded = 0;
let repairs = 0;
let wielder = ();

fn set_pen(pen) { this.pen = pen; }

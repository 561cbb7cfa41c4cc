// What pistols have in common. "pistol" is a kind of weapon in /secure/game.rhai.

inherit "/std/weapon";

protected fn set_up_pistol(hit, pen, charges) {
    set_name(["pistol", "gun"]);
    set_default_weapon(hit, pen, "pistol");
    set_max_charges(charges);
}

// Fills a pistol, at a charging post or from a power cell.

inherit "/std/command";

const CELL = "/d/station/obj/cell";

fn create_commands() {
    add_command(do_recharge, ["recharge", "reload"], "recharge [<weapon>]",
        "Fills a weapon that you carry, at a charging post or from a power cell. See \"help charges\".");
}

private fn do_recharge(name) {
    let player = this_player();
    let named = if name == () { all_inventory(player) } else { [present(name.to_lower(), player)] - [()] };
    let weapons = named.filter(|thing| thing.query_charges() != ());
    let low = weapons.filter(|weapon| weapon.query_charges() < weapon.query_max_charges());
    let weapon = low.find(|weapon| weapon.query_wielded() != ()) ?? low.get(0);
    if weapon == () {
        return refuse(if weapons.is_empty() { `${capitalize(query_verb())} what? It must be a weapon that you carry, and take charges.` } else { "It is full already." });
    }
    let cell = deep_inventory(player).find(|thing| inherits(thing, CELL));
    if environment(player).has_charging_post() == true {
        player.act("{hold} {1} to the charging post until it chirps.", weapon);
    } else if cell != () {
        player.act("{drain} {a 1} into {2}.", cell, weapon);
        destruct(cell);
    } else {
        return refuse("You need a power cell, or the charging post in the workshop.");
    }
    weapon.add_charges(weapon.query_max_charges());
}

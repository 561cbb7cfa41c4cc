// A mount. Anyone may ride it, until it has an owner: a pat makes it yours.
//
//     clone /doc/examples/pet/pony
//     pat pony
//     mount pony

inherit "/std/mount";

fn create_mount() {
    set_name("pony");
    set_adj("dun");
    set_long("It is short, round and patient.\n");
    default_config_npc(15);
    set_attack_unarmed("kick", 10, 8, W_BLUDGEON, 100, "hooves", "kick");

    add_emote_reaction("pat", take_to);
}

fn take_to(player) {
    let answer = if query_owner() == () { set_owner(player) } else { true };
    if answer != true {
        tell_object(player, answer);
    }
}

fn prevent_mount(rider) {
    if rider.query_intoxicated() > 50 { "You are too drunk to find the stirrup." }
}

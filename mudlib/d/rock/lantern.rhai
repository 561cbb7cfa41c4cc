// The lamp is lit or dark according to who looks, since each player does the quest for themselves.

inherit "/std/room";

const LIGHT = "./quest/light";
const MIRROR = "./obj/mirror";

fn create_room() {
    set_short("The lantern");
    set_long("You are in a cage of glass, with the sea on every side. The lamp stands in the middle, in front of a "
        + "brass bracket. Across the water you can make out the chapel. The stair leads down.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["cage", "glass", "lantern"], "Forty panes, and he has a name for each.\n");
    add_item(["sea", "water"], "From here you can see the reef, lying just under it like a dog under a quilt.\n");
    add_item("reef", "It has had nine ships, and none since the lamp.\n");
    add_item("chapel", "There is a speck at the louvres, which may be the sexton.\n");
    add_item(["stair", "stairs"], "It is wet all the way down.\n");
    add_item(["lamp", "bracket", "brass bracket"], describe_lamp);
    add_cmd_item("lamp", "light", light_lamp);

    add_exit("./tower", "down");
}

private fn is_lit_for(player) {
    player.query_quest_done(LIGHT) || player.query_quest_stage(LIGHT) == "report"
}

private fn describe_lamp() {
    if is_lit_for(this_player()) {
        "The mirror is in its bracket, and the lamp can be seen for twelve miles. From here, it is all that can be.\n"
    } else {
        "The wick is trimmed, but the bracket is empty. With the mirror that belongs there, you could \"light lamp\".\n"
    }
}

private fn light_lamp() {
    let player = this_player();
    let stage = player.query_quest_stage(LIGHT);
    let mirror = deep_inventory(player).find(|thing| inherits(thing, MIRROR));
    if is_lit_for(player) {
        return "It is lit. Ask anyone within twelve miles.\n";
    }
    if stage == () {
        return "It is the keeper's lamp. See to him first.\n";
    }
    if mirror == () {
        return "Without its mirror it would not show as far as the cabbages. The Bucca has that.\n";
    }
    destruct(mirror);
    player.act("{set} the mirror in its bracket, and {light} the lamp. A beam goes out over the sea, and after a moment, "
        + "very small, a bell answers.");
    // From either stage, since someone else may have killed the Bucca.
    player.finish_stage(LIGHT, stage, "report");
    true
}

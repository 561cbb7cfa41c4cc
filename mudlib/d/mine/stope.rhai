inherit "./lib/room";

fn create_mine_room() {
    set_short("The knocker's stope");
    set_long("The crack opens into a tall, slanting cave, where the lode was dug away. Every inch of the walls "
        + "has been tapped over with a small pick, in patterns like frost. On a ledge is a bed of stolen socks. "
        + "The only way out is south.\n");

    add_item("crack", "From this side it has a doormat.\n");
    add_item(["cave", "stope", "lode"], "The roof is held up by one pillar, which somebody has been whittling.\n");
    add_item(["walls", "wall", "patterns", "pattern"],
        "They are beautiful, and it has taken him three hundred years of sleepless nights.\n");
    add_item(["ledge", "bed", "socks", "sock"],
        "No two match. Two have been rolled up small, to the size of his ears.\n");

    add_exit("./gallery", "south");

    add_npc("./npc/knocker");
    add_my_desc(describe_absence);
}

private fn describe_absence() {
    if !all_livings().some(|being| inherits(being, "./npc/knocker")) {
        "The knocker is gone, but never for long. Come back in five minutes.\n"
    }
}

// Going unseen.

inherit "./lib/command";

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    set_gives_way();
    add_command(do_invis, "invis", "invis [on | off]",
        "Hides you from everyone of lower rank, in rooms and in lists of players, until \"vis\". It lasts past a logout. "
        + "They still read what you say and do, as \"someone\".");
    add_command(|| do_invis("off"), "vis", "vis", "Ends \"invis\".");
}

private fn do_invis(arg) {
    let wizard = this_player();
    if arg?.to_lower() !in [(), "on", "off"] {
        return refuse("Usage: invis [on | off]");
    }
    let is_invis = if arg == () { wizard.query_invis() != true } else { arg.to_lower() == "on" };
    wizard.set_invis(is_invis);
    write(if wizard.query_invis() == true { "You are invisible to those of lower rank.\n" } else { "You are visible.\n" });
}

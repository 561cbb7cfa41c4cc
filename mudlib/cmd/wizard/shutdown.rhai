// Ending the game.

inherit "/std/command";

const USAGE = "shutdown [now [reason] | <minutes> [reason] | abort]";
const MOST_MINUTES = 7 * 24 * 60;

protected fn create_commands() {
    set_rank(RANK_ARCH);
    add_command(do_shutdown, "shutdown", USAGE,
        "Starts armageddon: recover is possible everywhere, and when the time is up everyone is quit "
        + "and the driver exits. With no time given, that is at once. \"abort\" calls it off.");
}

private fn do_shutdown(arg) {
    let words = (arg ?? "now").split();
    let when = words.shift().to_lower();
    if when == "abort" {
        return abort_shutdown() || refuse("No shutdown is under way.");
    }
    let minutes = if when == "now" { 0 } else { sscanf(when, "%d").get(0) };
    // "5s" must not be taken for five minutes.
    if when != "now" && when != `${minutes}` {
        return refuse("Usage: " + USAGE);
    }
    if minutes < 0 || minutes > MOST_MINUTES {
        return refuse(`Give from 0 to ${MOST_MINUTES} minutes.`);
    }
    let seconds_left = query_armageddon();
    if seconds_left != () && seconds_left <= minutes * 60 {
        return refuse("An earlier shutdown is under way. To put it off, first type \"shutdown abort\".");
    }
    shutdown(minutes * 60, words.join(" "));
}

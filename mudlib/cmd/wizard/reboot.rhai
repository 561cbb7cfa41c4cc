// Starting the driver anew, with everyone connected.

inherit "/std/command";

const USAGE = "reboot [now [reason] | <minutes> [reason] | abort]";
const MOST_MINUTES = 7 * 24 * 60;

protected fn create_commands() {
    set_rank(RANK_ARCH);
    set_gives_way();
    add_command(do_reboot, "reboot", USAGE,
        "Tries the driver that is now on disk, and if it boots, has it take over when the time is up. Players stay "
        + "connected, and keep what can be recovered. With no time given, that is at once. \"abort\" calls it off.");
}

private fn do_reboot(arg) {
    let line = first_word(arg ?? "now");
    if line.word == "abort" {
        if query_armageddon() != () && !query_reboot() {
            return refuse("That is a shutdown. To call it off, type \"shutdown abort\".");
        }
        return abort_shutdown() || refuse("No reboot is under way.");
    }
    let minutes = if line.word == "now" { 0 } else { sscanf(line.word, "%d").get(0) };
    // "5s" must not be taken for five minutes.
    if line.word != "now" && line.word != `${minutes}` {
        return refuse("Usage: " + USAGE);
    }
    if minutes < 0 || minutes > MOST_MINUTES {
        return refuse(`Give from 0 to ${MOST_MINUTES} minutes.`);
    }
    write("Trying the new driver first.\n");
    reboot(minutes * 60, line.rest ?? "");
}

// What every command asks before it lets one player's words reach another.
//
//     import "/std/community/manners" as manners;
//
//     private fn do_sing(words) {
//         if !manners::may_speak() {
//             return false;
//         }
//         this_player().act_except(manners::ignorers(), "{sing}: {1}", words);
//     }

const IGNORING = "/std/community/ignoring";
/// The property that a player has while away from the keyboard: their message, or "".
const AWAY = "_player_s_away";

/// Whether `this_player()` may speak. If they are muted it refuses the command, as `notify_fail` does.
/// `() -> bool`
protected fn may_speak() {
    let refusal = this_player().query_muted();
    refusal == () || notify_fail(refusal)
}

/// Whether the living will have anything from `this_player()`. If not, it refuses the command.
/// `name` is what to call one who is not in the room.
/// `(object, string?) -> bool`
protected fn may_reach(other, name) {
    other !in ignorers() || notify_fail(`${capitalize(name ?? other.query_seen_name(this_player()))} is ignoring you.` + "\n")
}

/// The players in the game who ignore `this_player()`.
/// `() -> array`
protected fn ignorers() {
    call_other(IGNORING, "query_ignorers", this_player())
}

/// Whether the first character ignores the second. Both are given by name, and may be absent.
protected fn ignores(name, other) {
    call_other(IGNORING, "query_ignores", name, other)
}

/// The line wrapped for the reader's screen, with `lead` before each row but the first, and a newline.
/// So no part of what a player typed can stand at the margin, and pass for a line of its own.
protected fn hanging(line, lead, reader) {
    let screen = query_screen(reader);
    // A browser wraps to a width that only it knows. No character is wider than two columns.
    if screen.display == "reader" || screen.client == "web" || 2 * line.len() <= screen.width {
        return line + "\n";
    }
    let rows = sprintf("%-=*s", min(screen.width, 1000) - lead.len(), line).split("\n");
    rows.map(|row| row.split().join(" ")).filter(|row| row != "").join("\n" + lead) + "\n"
}

/// Sends a line to a client's pane for talk, as GMCP's Comm.Channel.Text.
protected fn tell_client(reader, channel, talker, line) {
    if wants_gmcp(reader, "Comm.Channel.Text") {
        send_gmcp(reader, "Comm.Channel.Text", #{ channel: channel, talker: talker, text: line });
    }
}

/// How long ago that date was, in its largest unit: "just now", "1 minute ago", "3 days ago".
/// `(int) -> string`
protected fn ago(date) {
    let seconds = time() - date;
    let unit = [["day", 86400], ["hour", 3600], ["minute", 60]].find(|unit| seconds >= unit[1]);
    if unit == () { "just now" } else { `${seconds / unit[1]} ${unit[0]}${if seconds / unit[1] == 1 { "" } else { "s" }} ago` }
}

// Complaining of another player. /cmd/wizard/complaints shows and closes what is kept here, and
// /log/complaints has every one.

inherit "/std/command";

const WIZARDS_FILE = "/cmd/wizard/complaints";
const LONGEST_COMPLAINT = 1000;
const MOST_OPEN = 100;
const MOST_OPEN_EACH = 5;
const SECONDS_BETWEEN_EXTRAS = 60;

// Each is #{ number, time, reporter, room, text, lines }, the oldest first.
let open_complaints = [];
let last_number = 0;
// When each name last made one that went only into the log.
static let logged_at = #{};

protected fn create_commands() {
    restore();
    set_gives_way();
    add_command(do_report, "report", "report <what happened>",
        "Complains of another player to those who run the game: \"report Bob keeps insulting me\". The last screenful or two that you have "
        + "read goes with it, private words too, so report before you leave. No one else is told. For a fault in the game there is \"bug\".");
}

/// For the wizards' command: the complaints that are open.
fn query_complaints() {
    if file_name(previous_object()) == WIZARDS_FILE { this.open_complaints }
}

/// For the wizards' command: closes the complaints with those numbers.
fn close_complaints(numbers) {
    if file_name(previous_object()) == WIZARDS_FILE {
        this.open_complaints = this.open_complaints.filter(|complaint| complaint.number !in numbers);
        save();
    }
}

/// For the master: a line for an arch who enters, or `()` if no complaint is open.
fn describe_waiting() {
    let count = this.open_complaints.len();
    if count > 0 { `${if count == 1 { "One complaint is" } else { `${count} complaints are` }} open. Type "complaints".` + "\n" }
}

protected fn character_changed(old, name) {
    if this.open_complaints.some(|complaint| complaint.reporter == old) {
        this.open_complaints = this.open_complaints.map(|complaint| if complaint.reporter == old { complaint + #{ reporter: name } } else { complaint });
        save();
    }
}

private fn do_report(text) {
    let reporter = player_name(this_player());
    if text == () || reporter == () || !query_typed() {
        return refuse("To complain of another player, say what happened: \"report Bob keeps insulting me\".");
    }
    if text.len() > LONGEST_COMPLAINT {
        return refuse(`A complaint may have at most ${LONGEST_COMPLAINT} characters, and that has ${text.len()}.`);
    }
    let is_extra = this.open_complaints.len() >= MOST_OPEN || this.open_complaints.filter(|complaint| complaint.reporter == reporter).len() >= MOST_OPEN_EACH;
    this.logged_at = this.logged_at.filter(|name, date| abs(time() - date) < SECONDS_BETWEEN_EXTRAS);
    if is_extra && reporter in this.logged_at {
        return refuse("So many complaints are waiting that you can make only one a minute.");
    }
    // A game's own master may not allow it.
    let lines = isolate(|| query_recent_lines()) ?? [];
    let complaint = #{ time: time(), reporter: reporter, room: file_name(environment(this_player())) ?? LIMBO, text: text, lines: lines };
    log_complaint(complaint);
    if is_extra {
        this.logged_at[reporter] = time();
        return write("So many complaints are waiting that yours has gone only into the log.\n");
    }
    keep_open(complaint);
    write("Your complaint has been sent, with the last lines that you read.\n");
}

private fn keep_open(complaint) {
    follow_characters("character_changed");
    this.last_number += 1;
    this.open_complaints.push(complaint + #{ number: this.last_number });
    save();
    for arch in users().filter(|user| rank_of(user) >= RANK_ARCH && user != this_player()) {
        tell_object(arch, `${capitalize(complaint.reporter)} has made a complaint. Type "complaints ${this.last_number}".` + "\n");
    }
}

private fn log_complaint(complaint) {
    let heading = `${format_date(complaint.time)} ${complaint.reporter} in ${complaint.room}: ${complaint.text}`;
    isolate(|| log_file("complaints", ([heading] + complaint.lines).join("\n  | ")));
}

// Telling the wizards what is wrong, or what could be better. /cmd/wizard/reports lists and
// closes what is kept here. The logs "bug", "typo" and "idea" have every report.

inherit "/std/command";

const WIZARDS_FILE = "/cmd/wizard/reports";
const LONGEST_REPORT = 1000;
const MOST_OPEN = 500;
const MOST_OPEN_EACH = 20;

// Each is #{ number, kind, time, reporter, room, text }, the oldest first.
let open_reports = [];
let last_number = 0;

protected fn create_commands() {
    restore();
    add_report("bug", "<what went wrong>", "Tells the staff about something that does not work.");
    add_report("typo", "<what is misspelt>", "Tells the staff about a slip in the text.");
    add_report("idea", "<your idea>", "Tells the staff what would make the game better.");
}

/// For the wizards' command: the reports that are open.
fn query_reports() {
    if file_name(previous_object()) == WIZARDS_FILE { this.open_reports }
}

/// For the wizards' command: closes the reports with those numbers.
fn close_reports(numbers) {
    if file_name(previous_object()) == WIZARDS_FILE {
        this.open_reports = this.open_reports.filter(|report| report.number !in numbers);
        save();
    }
}

protected fn character_changed(old_name, new_name) {
    if this.open_reports.some(|report| report.reporter == old_name) {
        this.open_reports = this.open_reports.map(|report| if report.reporter == old_name { report + #{ reporter: new_name } } else { report });
        save();
    }
}

private fn add_report(kind, usage, help) {
    add_command(|text| report(kind, text), kind, `${kind} ${usage}`, help + " Your name and where you stand go with it.");
}

private fn report(kind, text) {
    if text == () {
        return refuse(`Describe it on the same line: "${kind} <text>".`);
    }
    let reporter = player_name(this_player());
    let room = file_name(environment(this_player())) ?? LIMBO;
    write_log(kind, `${reporter ?? file_name(this_player())} in ${room}: ${text}`);
    let own = this.open_reports.filter(|report| report.reporter == reporter);
    if reporter == () || own.len() >= MOST_OPEN_EACH || this.open_reports.len() >= MOST_OPEN {
        return write(`Thank you. So many reports are waiting that your ${kind} report has gone only into the log.` + "\n");
    }
    follow_characters("character_changed");
    this.last_number += 1;
    let kept = if text.len() > LONGEST_REPORT { text.sub_string(0, LONGEST_REPORT) + "... (the log has the rest)" } else { text };
    this.open_reports.push(#{ number: this.last_number, kind: kind, time: time(), reporter: reporter, room: room.split("#")[0], text: kept });
    save();
    write(`Thank you. Your ${kind} report has been noted.` + "\n");
}

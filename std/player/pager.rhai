// The part of /std/player that shows a long text one screen at a time.
//
//     this_player().more(read_file("./chronicle.txt"));
//
// It does not take over the player's input, so they can still flee in mid-page.

static let unread = "";

/// Shows the first page of `text`, and keeps the rest in place of any that was unread.
/// `(string) -> ()`
fn more(text) {
    text.replace("\r\n", "\n");
    text.replace("\r", "\n");
    this.unread = as_line(text);
    show_next_page();
}

/// Shows the next page. It is `false` if nothing was left to read.
fn show_next_page() {
    if !has_unread_pages() {
        return false;
    }
    let screen = query_screen();
    let parts = switch this.query_option("page") {
        "off" => [this.unread, ""],
        // The last row is for the prompt.
        "auto" => split_page(this.unread, screen.width, max(screen.height - reminder_rows(screen.width) - 1, 1)),
        _ => split_page(this.unread, screen.width, max(parse_int(this.query_option("page")), 1)),
    };
    tell_object(this, parts[0]);
    this.unread = parts[1];
    if has_unread_pages() {
        tell_object(this, reminder());
    }
    true
}

/// Whether some of the last text is still to be shown.
protected nomask fn has_unread_pages() {
    this.unread != ""
}

private fn reminder() {
    "-- Press Enter, or type \"more\", for the rest. --\n"
}

private fn reminder_rows(width) {
    let rows = 1;
    while split_page(reminder(), width, rows)[1] != "" {
        rows += 1;
    }
    rows
}

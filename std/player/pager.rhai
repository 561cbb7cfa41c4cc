// The part of /std/player that shows a long text one screen at a time.
//
//     this_player().more(read_file("./chronicle.txt"));
//
// It does not take over the player's input, so they can still flee in mid-page.

static let unread = [];

/// Shows the first page of `text`, and keeps the rest in place of any that was unread.
fn more(text) {
    this.unread = as_line(text).split("\n");
    this.unread.pop();
    show_next_page();
}

/// Shows the next page. It is `false` if nothing was left to read.
fn show_next_page() {
    if !has_unread_pages() {
        return false;
    }
    let count = lines_that_fit();
    tell_object(this, this.unread.extract(0, count).join("\n") + "\n");
    this.unread = this.unread.extract(count);
    if has_unread_pages() {
        tell_object(this, "-- Press Enter, or type \"more\", for the rest. --\n");
    }
    true
}

/// Whether some of the last text is still to be shown.
protected nomask fn has_unread_pages() {
    !this.unread.is_empty()
}

private fn lines_that_fit() {
    let screen = query_screen();
    let rows_left = switch this.query_option("page") {
        "off" => return this.unread.len(),
        // Two rows are for the reminder and the prompt.
        "auto" => screen.height - 2,
        _ => parse_int(this.query_option("page")),
    };
    let count = 0;
    for line in this.unread {
        rows_left -= 1 + line.len() / screen.width;
        if rows_left < 0 {
            break;
        }
        count += 1;
    }
    max(count, 1)
}

// The part of `ed` that holds the text being edited. Lines count from 1.

let lines = [];
// The line that a command means if it names none.
let current = 0;
// The `#{ lines, current }` that `undo` goes back to.
let previous = ();

protected fn start_draft(lines) {
    this.lines = lines;
    this.current = lines.len();
    this.previous = ();
}

protected fn last_line() {
    this.lines.len()
}

protected fn current_line() {
    this.current
}

protected fn set_current_line(number) {
    this.current = number;
}

protected fn line_at(number) {
    this.lines[number - 1]
}

protected fn lines_between(first, last) {
    this.lines.extract(first - 1, last - first + 1)
}

protected fn draft_text() {
    if this.lines.is_empty() { "" } else { this.lines.join("\n") + "\n" }
}

/// Marks the state that `undo` goes back to.
protected fn begin_change() {
    this.previous = #{ lines: this.lines, current: this.current };
}

protected fn undo() {
    let previous = this.previous;
    if previous == () {
        throw "There is nothing to undo.";
    }
    begin_change();
    this.lines = previous.lines;
    this.current = previous.current;
}

protected fn set_line(number, text) {
    this.lines[number - 1] = text;
    this.current = number;
}

protected fn insert_lines(after, added) {
    this.lines = this.lines.extract(0, after) + added + this.lines.extract(after);
    this.current = after + added.len();
}

protected fn delete_lines(first, last) {
    this.lines = this.lines.extract(0, first - 1) + this.lines.extract(last);
    this.current = min(first, this.lines.len());
}

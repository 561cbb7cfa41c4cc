// Knows the loaded squares of every /std/grid, and has the idle ones unloaded. It is apart from the grids,
// so that a blueprint which starts afresh finds its squares again. It has an alarm only while some are idle.

const SECONDS_OF_GRACE = 60;
// Beyond this the oldest go at once, so that no one fills the memory by running.
const MOST_IDLE = 500;
const MOST_AT_ONCE = 100;

// The square at each "path:x,y", and the reverse.
static let squares = mapping();
static let addresses = mapping();
// Since when each square may have been idle, the oldest first.
static let idle = mapping();
static let alarm = ();

/// For /std/grid: the calling grid's square at those coordinates, if that is loaded.
fn find(x, y) {
    this.squares[address(x, y)]
}

/// For /std/grid: notes the calling square at those coordinates.
fn enter(x, y) {
    this.squares[address(x, y)] = previous_object();
    this.addresses[previous_object()] = address(x, y);
    note_idle();
}

/// For /std/grid: forgets the calling square.
fn leave() {
    this.squares.remove(this.addresses[previous_object()] ?? "");
}

/// For /std/grid: notes that the calling square may be idle from now on.
fn note_idle() {
    this.idle.remove(previous_object());
    this.idle[previous_object()] = timestamp();
    if get_alarm(this.alarm) == () || this.idle.len() > MOST_IDLE {
        sweep_in(if this.idle.len() > MOST_IDLE { 0.0 } else { SECONDS_OF_GRACE });
    }
}

private fn address(x, y) {
    `${file_name(previous_object()).split("#")[0]}:${x},${y}`
}

private fn sweep_in(seconds) {
    remove_alarm(this.alarm);
    this.alarm = set_alarm(seconds, 0, sweep);
}

private fn sweep() {
    let is_crowded = this.idle.len() > MOST_IDLE;
    for square in this.idle.keys().extract(0, MOST_AT_ONCE) {
        if square != () && (is_crowded || this.idle[square].elapsed >= SECONDS_OF_GRACE) {
            this.idle.remove(square);
            bystander(|| square.unload_if_idle());
        }
    }
    if !this.idle.is_empty() {
        let left = SECONDS_OF_GRACE - this.idle.values()[0].elapsed;
        sweep_in(if this.idle.len() > MOST_IDLE || left <= 0 { 0.0 } else { max(left, 1.0) });
    }
}

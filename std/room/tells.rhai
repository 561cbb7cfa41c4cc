// The part of /std/room that now and then tells of something that happens there.
//
//     add_tell("A gull cries overhead.");
//     add_tell(|| if game_time().is_night { "An owl hoots." });
//     set_tell_time(120);
//
// It has an alarm only while a player is there.

static let tells = [];
static let mean_seconds = 60;
static let tell_alarm = ();

/// Adds a text, or an array of them, that those here may be told. A function gives the text, or `()` for none.
/// `(string | array | function) -> ()`
fn add_tell(text) {
    for one in as_array(text).filter(|one| type_of(one) !in ["string", "Fn"]) {
        throw `a room tells a text, or what a function gives, not ${inspect(one)}`;
    }
    this.tells += as_array(text);
    start_tells();
}

/// Takes away a text that `add_tell` added; or with none, all of them.
/// `(string | array | function?) -> ()`
fn remove_tell(text) {
    this.tells = if text == () { [] } else { this.tells - as_array(text) };
}

/// Sets the mean number of seconds from one tell to the next. It is 60 unless set, and at least 2.
/// `(number) -> ()`
fn set_tell_time(seconds) {
    if type_of(seconds) !in ["i64", "f64"] {
        throw `the time between tells is a number of seconds, not ${inspect(seconds)}`;
    }
    this.mean_seconds = max(seconds.to_int(), 2);
    remove_alarm(this.tell_alarm);
    start_tells();
}

/// Sets the next tell going, unless one is on its way, it has none, or no player is here.
protected fn start_tells() {
    if !this.tells.is_empty() && get_alarm(this.tell_alarm) == () && all_livings().some(|other| interactive(other)) {
        this.tell_alarm = set_alarm(this.mean_seconds / 2 + random(this.mean_seconds), 0, tell_one);
    }
}

private fn tell_one() {
    this.tell_alarm = ();
    start_tells();
    if this.tell_alarm != () {
        isolate(|| {
            let text = value_of(this.tells[random(this.tells.len())]);
            tell_room(this, if text != () { as_line(text) });
        });
    }
}

// The part of /std/monster that says and does things of its own accord.
//
//     add_chat("Fine weather for geese.");
//     add_act("emote scratches an ear.");
//     add_cchat("You will regret this!");
//     set_chat_time(60);
//
// A chat is said, and an act is a command. The `c` forms are used in a fight, and the others
// out of one. Each may be a function, which gives the text, or () for none.

// Commands, or functions that give one.
static let in_peace = [];
static let in_combat = [];
static let mean_seconds = 30;
static let chatter_alarm = ();

/// Adds something that it may say.
fn add_chat(words) { this.in_peace.push(as_speech(words)); }
/// Adds a command that it may do.
fn add_act(line) { this.in_peace.push(line); }
/// Adds something that it may say in a fight.
fn add_cchat(words) { this.in_combat.push(as_speech(words)); }
/// Adds a command that it may do in a fight.
fn add_cact(line) { this.in_combat.push(line); }

/// Sets the mean number of seconds from one chat or act to the next. It is 30 unless set.
fn set_chat_time(seconds) {
    this.mean_seconds = max(seconds, 2);
}

/// Sets the next chat or act going, unless one is on its way or it has none.
protected fn start_chatter() {
    if get_alarm(this.chatter_alarm) == () && !(this.in_peace.is_empty() && this.in_combat.is_empty()) {
        this.chatter_alarm = set_alarm((this.mean_seconds / 2 + random(this.mean_seconds)).to_float(), 0.0, chatter);
    }
}

private fn chatter() {
    this.chatter_alarm = ();
    if environment() == () || !all_livings(environment()).some(|other| interactive(other)) {
        return;
    }
    start_chatter();
    let choices = if this.query_attack() == () { this.in_peace } else { this.in_combat };
    isolate(|| {
        let line = value_of(choices.get(random(choices.len())));
        if line != () {
            command(line);
        }
    });
}

private fn as_speech(words) {
    || {
        let text = value_of(words);
        if text != () { "say " + text }
    }
}

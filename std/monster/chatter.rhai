// The part of /std/monster that says and does things of its own accord.
//
//     add_chat("Fine weather for geese.");
//     add_act("emote scratches an ear.");
//     add_cchat("You will regret this!");
//     set_chat_time(60);
//
// A chat is said, and an act is a command, or an array of steps as ./sequences tells. The `c` forms are used in
// a fight, and the others out of one. Each may be a function, which gives the text, or () for none.
//
// All four share one pace, unless one is given its own. They are heard only while a player is in the room.

inherit "./sequences";

// #{ kind, line }, where a line is a command, an array of steps, or a function that gives either.
static let in_peace = [];
static let in_combat = [];
// The mean seconds of each kind that has a pace, and its alarm.
static let paces = #{ chat: 30 };
static let chatter_alarms = #{};

/// Adds something that it may say.
/// `(string | function) -> ()`
fn add_chat(words) { this.in_peace.push(#{ kind: "chat", line: as_speech(words) }); }
/// Adds a command that it may do.
/// `(string | array | function) -> ()`
fn add_act(line) { this.in_peace.push(#{ kind: "act", line: checked_act(line) }); }
/// Adds something that it may say in a fight.
/// `(string | function) -> ()`
fn add_cchat(words) { this.in_combat.push(#{ kind: "cchat", line: as_speech(words) }); }
/// Adds a command that it may do in a fight.
/// `(string | array | function) -> ()`
fn add_cact(line) { this.in_combat.push(#{ kind: "cact", line: checked_act(line) }); }

/// Takes away all its chats.
/// `() -> ()`
fn clear_chat() { this.in_peace = this.in_peace.filter(|entry| entry.kind != "chat"); }
/// Takes away all its acts.
/// `() -> ()`
fn clear_act() { this.in_peace = this.in_peace.filter(|entry| entry.kind != "act"); }
/// Takes away all its chats for a fight.
/// `() -> ()`
fn clear_cchat() { this.in_combat = this.in_combat.filter(|entry| entry.kind != "cchat"); }
/// Takes away all its acts for a fight.
/// `() -> ()`
fn clear_cact() { this.in_combat = this.in_combat.filter(|entry| entry.kind != "cact"); }

/// Sets the mean number of seconds from one chat to the next, and the pace of the kinds that have none. It is 30 unless set.
/// `(number) -> ()`
fn set_chat_time(seconds) { set_pace("chat", seconds); }
/// Gives its acts a pace of their own, in seconds.
/// `(number) -> ()`
fn set_act_time(seconds) { set_pace("act", seconds); }
/// Gives its chats in a fight a pace of their own, in seconds.
/// `(number) -> ()`
fn set_cchat_time(seconds) { set_pace("cchat", seconds); }
/// Gives its acts in a fight a pace of their own, in seconds.
/// `(number) -> ()`
fn set_cact_time(seconds) { set_pace("cact", seconds); }

/// Sets the next chat or act going, unless one is on its way or it has none.
protected fn start_chatter() {
    if !(this.in_peace.is_empty() && this.in_combat.is_empty()) {
        for pace in this.paces.keys() {
            await_chatter(pace);
        }
    }
}

private fn set_pace(kind, seconds) {
    if type_of(seconds) !in ["i64", "f64"] {
        throw `set_${kind}_time wants a number of seconds, not ${inspect(seconds)}`;
    }
    this.paces[kind] = max(seconds.to_int(), 2);
}

private fn await_chatter(pace) {
    if get_alarm(this.chatter_alarms[pace]) == () && !at_pace(this.in_peace + this.in_combat, pace).is_empty() {
        let mean = this.paces[pace] ?? this.paces.chat;
        this.chatter_alarms[pace] = set_alarm((mean / 2 + random(mean)).to_float(), 0.0, || chatter(pace));
    }
}

private fn at_pace(entries, pace) {
    if this.paces.len() == 1 && pace == "chat" { entries } else { entries.filter(|entry| pace == if entry.kind in this.paces { entry.kind } else { "chat" }) }
}

private fn chatter(pace) {
    this.chatter_alarms.remove(pace);
    if environment() == () || !all_livings(environment()).some(|other| interactive(other)) {
        return;
    }
    await_chatter(pace);
    let choices = at_pace(if this.query_attack() == () { this.in_peace } else { this.in_combat }, pace);
    isolate(|| {
        let line = value_of(choices.get(random(choices.len()))?.line);
        if type_of(line) == "array" {
            if "acting" !in query_sequences() { start_sequence("acting", [0] + line); }
        } else if line != () {
            efun::command(line);
        }
    });
}

private fn checked_act(line) {
    if type_of(line) == "array" { checked_steps(line) } else { line }
}

private fn as_speech(words) {
    || {
        let text = value_of(words);
        if text != () { "say " + text }
    }
}

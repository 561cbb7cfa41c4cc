// The lines that have lately been said on channels, and in each player's tells. Only /std/community/channels
// and the files under /cmd may use it.
//
// A line is #{ time, speaker, text }, and `speaker` is a character's name or (). A place for lines is a
// channel's key, which is saved, or [player, key], which lasts while that player is in the game.
//
// Wizards can list any object's variables, but not what a closure holds. So the lines are kept in closures.

import "./manners" as manners;

const CHANNELS = "/std/community/channels";
// A save for each line would keep the disk busy.
const SECONDS_TO_SAVE = 30.0;
// Each guild has a key. The one that has been silent longest makes way.
const MOST_KEYS = 100;

// Filled only for the moment of a save or a restore.
let stored = [];
static let common = mapping();
static let personal = mapping();
static let save_alarm = ();

protected fn create() {
    follow_characters("character_changed");
}

/// Adds a line, and keeps the last `most`.
fn add_line(place, speaker, text, most) {
    check_caller();
    let lines = lines_at(place) + [#{ time: time(), speaker: speaker, text: text }];
    put(place, lines.extract(max(lines.len() - most, 0)));
    if type_of(place) == "string" && this.save_alarm == () {
        this.save_alarm = set_alarm(SECONDS_TO_SAVE, 0.0, store_history);
    }
}

/// The lines at that place, the oldest first, but for those of anyone whom the reader ignores.
fn query_lines(place, reader) {
    check_caller();
    lines_at(place).filter(|line| line.speaker == () || !manners::ignores(player_name(reader), line.speaker))
}

/// Saves the lines that are not yet saved. A quit does so, and thus a shutdown and a reboot.
fn store_history() {
    if this.save_alarm != () {
        remove_alarm(this.save_alarm);
        this.save_alarm = ();
        store();
    }
}

/// Called by the driver. Lines follow a rename, and go with a deleted character.
protected fn character_changed(old, name) {
    let places = all_common().keys();
    for reader in this.personal.keys() {
        places += this.personal[reader].keys().map(|key| [reader, key]);
    }
    for place in places {
        let lines = lines_at(place);
        if lines.some(|line| line.speaker == old) {
            let kept = lines.filter(|line| line.speaker != old || name != ());
            put(place, kept.map(|line| if line.speaker == old { line + #{ speaker: name } } else { line }));
        }
    }
    store();
}

private fn check_caller() {
    let caller = file_name(previous_object()) ?? "";
    if caller != CHANNELS && !caller.starts_with("/cmd/") {
        throw `only ${CHANNELS} and the files under /cmd may use the history`;
    }
}

private fn all_common() {
    if this.common.is_empty() && restore() {
        for entry in this.stored {
            this.common[entry[0]] = sealed(entry[1]);
        }
        this.stored = [];
    }
    this.common
}

private fn lines_at(place) {
    let closure = if type_of(place) == "string" { all_common()[place] } else { (this.personal[place[0]] ?? #{})[place[1]] };
    if closure == () { [] } else { closure.call() }
}

private fn put(place, lines) {
    if type_of(place) != "string" {
        let own = this.personal[place[0]] ?? #{};
        own[place[1]] = sealed(lines);
        this.personal[place[0]] = own;
        return;
    }
    this.common.remove(place);
    this.common[place] = sealed(lines);
    if this.common.len() > MOST_KEYS {
        this.common.remove(this.common.keys()[0]);
    }
}

private fn sealed(lines) {
    || lines
}

private fn store() {
    this.stored = all_common().keys().map(|key| [key, lines_at(key)]);
    save();
    this.stored = [];
}

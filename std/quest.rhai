// A quest: its stages, what it requires and what it pays. It is used as its blueprint, and each
// player's progress is saved with the player. `man quests` has the whole of it.
//
//     inherit "/std/quest";
//
//     fn create_quest() {
//         set_title("Rats in the cellar");
//         add_stage("hunt", "Clear the cellar.", #{ counts: #{ "rats killed": 5 } });
//         add_stage("report", "Tell the cook.");
//         set_reward(#{ experience: 200, money: 30, things: ["./ladle"] });
//     }
//
// Rooms and creatures move it along through the player, with the functions of /std/living/quests:
//
//     asker.start_quest("./rats");
//     killer.add_quest_count("./rats", "rats killed");
//     asker.finish_stage("./rats", "report");

inherit "./quest/stages";
inherit "./quest/rewards";
import "/std/paths" as paths;

static let title = ();
static let summary = ();
// Paths of quests, and functions.
static let requirements = [];

protected nomask fn create() {
    create_quest();
    // With neither it is a file for quests to inherit.
    if this.title != () || !query_stages().is_empty() {
        check_whole();
    }
}

/// Define this to set the quest up.
/// `() -> ()`
protected fn create_quest() {}

/// Sets what the journal calls it.
/// `(string) -> ()`
protected fn set_title(title) {
    if type_of(title) != "string" || title.len() !in 1..=60 || "\n" in title {
        throw `the title of a quest is one line of up to 60 characters, not ${inspect(title)}`;
    }
    this.title = title;
}

/// What the journal calls it.
/// `() -> string?`
fn query_title() {
    this.title
}

/// Sets the words with which its page of the journal begins.
/// `(string) -> ()`
protected fn set_summary(text) {
    if type_of(text) != "string" {
        throw `the summary of a quest is a text, not ${inspect(text)}`;
    }
    this.summary = text;
}

/// Lets a player begin it only after the quest at that path, or if a function `(player)` gives `true`.
/// The function refuses with `false`, or with the text to read.
/// `(name | function) -> ()`
protected fn add_requirement(requirement) {
    this.requirements.push(if type_of(requirement) == "Fn" { requirement } else { paths::existing_script(requirement) });
}

/// Why `who` cannot begin it now, or `()` if they can.
/// `(object) -> string?`
fn query_refusal(who) {
    let record = who.query_quest_record(this);
    if record != () {
        return if record.is_done { `You have finished "${this.title}" already.` } else { `You have begun "${this.title}" already.` };
    }
    for requirement in this.requirements {
        let answer = if type_of(requirement) == "Fn" { requirement.call(who) } else { require_quest(who, requirement) };
        if type_of(answer) !in ["bool", "string"] {
            throw `a requirement of ${MASTER} gave ${inspect(answer)}; give true, or false or a text to refuse`;
        }
        if answer != true {
            return if answer == false { "You are not ready for that yet." } else { answer };
        }
    }
}

/// Define this to keep a player from giving it up, with `false` or the text of a refusal.
/// `(object) -> bool | string?`
fn may_abandon(who) {}

/// Define this to act when a player has given it up at that stage, as by taking back what they were lent.
/// `(object, name) -> ()`
fn on_abandon(who, stage) {}

/// For /std/living: why `who` cannot give it up, or `()`.
nomask fn ask_to_abandon(who) {
    let answer = may_abandon(who) ?? true;
    if type_of(answer) !in ["bool", "string"] {
        throw `may_abandon of ${MASTER} gave ${inspect(answer)}; give true or () to allow, and false or a text to refuse`;
    }
    if answer == false { `You cannot give up "${this.title}".` } else if answer != true { answer }
}

/// For /std/living: does `start_quest`.
nomask fn begin(who) {
    check_whole();
    let refusal = query_refusal(who);
    if refusal != () {
        return refusal;
    }
    tell_object(who, `You take on a quest. Type "quests" to see how it stands.` + "\n");
    enter(who, #{ stage: (), passed: [], counts: #{}, is_done: false, owed: [] }, stage_after((), []));
    true
}

/// For /std/living: does `query_quest_stage`.
nomask fn stage_of(who) {
    let record = who.query_quest_record(this);
    if record?.is_done == false { stage_in(record)?.name }
}

/// For /std/living: does `finish_stage`.
nomask fn pass_stage(who, name, next) {
    let stage = known_stage(name);
    let next = if next != () { known_stage(next) };
    let record = open_record(who);
    if record?.stage != stage.name {
        return false;
    }
    leave(who, record, next);
    true
}

/// For /std/living: does `add_quest_count`.
nomask fn count_for(who, counter, amount) {
    check_counter(counter, amount);
    let record = open_record(who);
    let needed = if record != () { stage_in(record).counts[counter] };
    if needed == () {
        return false;
    }
    let before = record.counts[counter] ?? 0;
    record.counts[counter] = max(before + min(amount, needed - before), 0);
    if record.counts[counter] != before {
        store(who, record);
        tell_object(who, `${this.title}: ${record.counts[counter]} of ${needed} ${counter}.` + "\n");
        open_record(who);
    }
    true
}

/// For /std/living: does `finish_quest`.
nomask fn complete(who) {
    let record = open_record(who);
    if record != () {
        enter(who, with_stage_passed(record), ());
    }
    record != ()
}

/// For /std/living: has the progress of `who` heed edits to this file, and pays what they are owed.
nomask fn settle(who) {
    if who.query_quest_record(this)?.is_done == true { pay_owed(who) } else { open_record(who) };
}

/// The lines of the journal of `who` for it: their stage or, with `in_full` as `true`, its whole page.
/// `(object, flag?) -> string`
fn describe_progress(who, in_full) {
    let record = who.query_quest_record(this);
    let stage = if !record.is_done { stage_in(record) };
    let now = if stage == () { "Finished." } else { describe_stage(who, stage, record.counts) };
    if as_flag(in_full) != true {
        return `${this.title}: ${now}` + "\n";
    }
    let passed = record.passed.map(|name| find_stage(name)).filter(|each| each != () && each.name != stage?.name);
    let lines = passed.map(|each| "  Done: " + describe_stage(who, each)) + [if stage == () { now } else { "  Now:  " + now }];
    ([colour("bold", this.title), this.summary] - [()] + lines).map(as_line).join("")
}

/// For its parts: keeps the record of `who`.
protected nomask fn store(who, record) {
    who.set_quest_record(record + #{ title: this.title });
}

private fn check_whole() {
    if this.title == () {
        throw `${MASTER} needs a title, as in set_title("Rats in the cellar")`;
    }
    check_stages();
}

private fn require_quest(who, path) {
    if who.query_quest_done(path) {
        return true;
    }
    let title = find_object(path).query_title();
    if title == () { false } else { `You must first finish "${title}".` }
}

// Their record if they are under way, after they have left a stage that is gone or whose counts are reached.
private fn open_record(who) {
    let record = who.query_quest_record(this);
    if record?.is_done != false {
        return ();
    }
    let stage = stage_in(record);
    if find_stage(record.stage) == () {
        check_whole();
        enter(who, record, stage);
    } else if is_counted_out(stage, record.counts) {
        leave(who, record, ());
    } else {
        return record + #{ stage: stage.name };
    }
    open_record(who)
}

private fn leave(who, record, next) {
    let stage = stage_in(record);
    let record = with_stage_passed(record);
    enter(who, record, next ?? find_stage(stage.next) ?? stage_after(stage.name, record.passed));
}

// The record is stored before any of the builder's code runs, so that code cannot bring the same step about twice.
private fn enter(who, record, stage) {
    if stage == () {
        store(who, record + #{ stage: (), counts: #{}, is_done: true, owed: list_rewards() });
        tell_object(who, `You have finished the quest "${this.title}".` + "\n");
        give_rewards(who);
        return;
    }
    store(who, record + #{ stage: stage.name });
    tell_object(who, `${this.title}: ${describe_stage(who, stage, record.counts)}` + "\n");
    let begun = stage.begun;
    if begun != () {
        begun.call(who);
    }
}

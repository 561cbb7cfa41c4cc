// The part of /std/living that remembers what it has done, so that a quest pays once.
//
//     if this_player().set_bit("village:lost_ring") {
//         this_player().add_exp(200);
//     }
//
// A bit is any text. Begin it with the name of your area, and it will not meet
// another wizard's. A player's bits are saved, and outlast death.
//
// A quest with stages, a journal and rewards is a file that inherits /std/quest. The functions
// here name it by a path, which starts at the caller's file. If it does not load, the error is
// logged, and the quest stands still.

inherit "./traits";
import "/std/paths" as paths;

// Bits

/// Sets a bit, and tells whether that is news. With two numbers, as in `set_bit(1, 4)` from /d/forest, the bit is "forest:1:4".
/// `(string | int, int?) -> bool`
fn set_bit(bit, number) {
    let bit = bit_named(bit, number);
    if type_of(bit) != "string" {
        throw `a quest bit is a text such as "village:lost_ring", not ${inspect(bit)}`;
    }
    if test_bit(bit) {
        return false;
    }
    set_trait("bits", bits() + [bit]);
    true
}

/// Whether a bit is set. One that was set by numbers is `test_bit("forest", 1, 4)`, or within that area `test_bit(1, 4)`.
/// `(string | int, int?, int?) -> bool`
fn test_bit(bit, group, number) {
    let bit = if type_of(bit) == "string" && number != () { `${bit.to_lower()}:${group}:${number}` } else { bit_named(bit, group) };
    bit in bits()
}

/// Unsets a bit, which is named as for `set_bit`.
/// `(string | int, int?) -> ()`
fn clear_bit(bit, number) {
    set_trait("bits", bits() - [bit_named(bit, number)]);
}

/// The bits that are set and begin with `prefix`, or all of them.
/// `(string?) -> array`
fn query_bits(prefix) {
    bits().filter(|bit| bit.starts_with(prefix ?? ""))
}

private fn bits() {
    query_trait("bits") ?? []
}

private fn bit_named(group, number) {
    if type_of(group) != "i64" || type_of(number) != "i64" {
        return group;
    }
    let folders = file_name(previous_object() ?? this).to_lower().split("#")[0].split("/");
    `${folders[if folders[1] in ["d", "w"] { 2 } else { 1 }]}:${group}:${number}`
}

// Experience

/// Gives it experience that death does not take.
/// `(int) -> ()`
fn add_exp_quest(points) {
    this.add_exp(points, false);
}

/// Gives it experience of which death can take a part.
/// `(int) -> ()`
fn add_exp_combat(points) {
    this.add_exp(points, true);
}

/// The experience that it has from all but combat.
/// `() -> int`
fn query_exp_quest() {
    this.query_exp() - this.query_exp_combat()
}

// Quests

/// Has it begin a quest, and gives `true`, or the text of a refusal: it has begun it before, or lacks a requirement.
/// `(name | object) -> bool | string`
fn start_quest(quest) {
    find_quest(quest).begin(this) ?? "That quest is closed for now."
}

/// The name of the stage at which it is in a quest, or `()` before the start and after the end.
/// `(name | object) -> name?`
fn query_quest_stage(quest) {
    let file = find_quest(quest);
    if file == () { query_quest_record(quest)?.stage } else { file.stage_of(this) }
}

/// Whether it has finished a quest.
/// `(name | object) -> bool`
fn query_quest_done(quest) {
    // Only so that a wrong path is logged.
    find_quest(quest);
    query_quest_record(quest)?.is_done == true
}

/// If it is at that stage of a quest, has it go on, and tells whether it was. `next` is optional, and names the
/// stage to go on to. After the last stage it has finished the quest.
/// `(name | object, name, name?) -> bool`
fn finish_stage(quest, stage, next) {
    credit(quest, |file, who| file.pass_stage(who, stage, next))
}

/// If it is at any stage of a quest, has it finish the quest and get the reward, and tells whether it was.
/// `(name | object) -> bool`
fn finish_quest(quest) {
    credit(quest, |file, who| file.complete(who))
}

/// Adds `amount`, or 1, to a counter if its stage of the quest has that one, and tells whether it has.
/// `(name | object, string, int?) -> bool`
fn add_quest_count(quest, counter, amount) {
    credit(quest, |file, who| file.count_for(who, counter, amount ?? 1))
}

/// How far it has come with a counter of its stage.
/// `(name | object, string) -> int`
fn query_quest_count(quest, counter) {
    query_quest_record(quest)?.counts?.get(counter) ?? 0
}

/// Has it give up a quest that it is under way in, and gives `true` or the text of a refusal. It can begin the quest afresh.
/// `(name | object) -> bool | string`
fn abandon_quest(quest) {
    let path = quest_path(quest);
    let refusal = query_abandon_refusal(path);
    if refusal != () {
        return refusal;
    }
    let record = query_quest_record(path);
    forget_quest(path);
    tell_object(this, `You give up the quest "${record.title}".` + "\n");
    bystander(|| find_object(path).on_abandon(this, record.stage));
    true
}

/// Why it cannot give up a quest, or `()` if it can. One whose file is broken or gone has no say.
/// `(name | object) -> string?`
fn query_abandon_refusal(quest) {
    let path = quest_path(quest);
    let record = query_quest_record(path);
    if record?.is_done != false {
        return if record == () { "You have not begun that quest." } else { `You have finished "${record.title}" already.` };
    }
    bystander(|| if file_exists(path + ".rhai") { find_quest(path).ask_to_abandon(this) })
}

/// Erases all that it has done in a quest, and what it is owed. It can then do the quest, and be rewarded, again.
/// `(name | object) -> ()`
fn forget_quest(quest) {
    set_trait("quests", journal_without(quest_path(quest)));
}

/// The paths of the quests that it has begun or finished, the one that last changed at the end.
/// `() -> array`
fn query_quests() {
    journal().keys().map(|path| query_moved(path) ?? path)
}

/// For /std/quest: `#{ title, stage, passed, counts, is_done, owed }`, or `()` if it has not begun the quest.
nomask fn query_quest_record(quest) {
    let journal = journal();
    journal[key_in(journal, quest_path(quest))]
}

/// For /std/quest: keeps the record of the quest that calls.
nomask fn set_quest_record(record) {
    let path = quest_path(previous_object());
    let journal = journal_without(path);
    journal[path] = record;
    set_trait("quests", journal);
}

/// Has its quests heed edits to their files, and pay what they owe. A login and the journal do this.
fn resume_quests() {
    for path in query_quests() {
        bystander(|| {
            let record = query_quest_record(path);
            if (!record.is_done || !record.owed.is_empty()) && file_exists(path + ".rhai") {
                load_object(path).settle(this);
            }
        });
    }
}

/// Whose quests its deeds move along: itself, or for a pet its owner. It may be `()`.
/// `() -> object?`
protected fn query_credited() { this }

// What a victim grants its killer as it dies, the killer's team gets too, as far as that is there.
private fn credit(quest, step) {
    let file = find_quest(quest);
    let who = query_credited();
    if file == () || who == () {
        return false;
    }
    let victim = previous_object();
    let is_kill = victim != () && living(victim) && victim.query_killer() == this;
    let team = if is_kill { who.query_team_others().filter(|member| environment(member) == environment(victim)) } else { [] };
    let answer = step.call(file, who) == true;
    for member in team {
        bystander(|| if member != () { step.call(file, member) });
    }
    answer
}

private fn journal() {
    query_trait("quests") ?? mapping()
}

private fn journal_without(path) {
    let journal = journal();
    journal.remove(key_in(journal, path));
    journal
}

// A record stays under the path that its quest had until it is next written.
private fn key_in(journal, path) {
    if path in journal { path } else { journal.keys().find(|old| query_moved(old) == path) ?? path }
}

private fn quest_path(quest) {
    paths::script_path(if type_of(quest) == "object" { file_name(quest).split("#")[0] } else { quest }, previous_object())
}

private fn find_quest(quest) {
    let path = quest_path(quest);
    let file = find_object(path) ?? call_other("/std/loader", "try_loading", path);
    if file != () && !inherits(file, "/std/quest") {
        throw `${path} is no quest: it must inherit /std/quest`;
    }
    file
}

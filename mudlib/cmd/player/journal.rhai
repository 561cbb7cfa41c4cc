// The journal of a player's quests.

inherit "/std/command";

const CONFIRMATION = " for good";

protected fn create_commands() {
    set_gives_way();
    add_command(do_quests, ["quests", "journal"], "quests [<title>]",
        "Lists your quests and what each wants of you next, or shows how far you have come in one. It also claims any reward that you are owed. "
        + "\"quests abandon <title>\" gives one up.");
}

private fn do_quests(phrase) {
    let actor = this_player();
    actor.resume_quests();
    let entries = (actor.query_quests() ?? []).map(|path| entry_for(actor, path));
    if phrase != () && first_word(phrase).word == "abandon" {
        return abandon(actor, entries, first_word(phrase).rest);
    }
    if phrase != () {
        let meant = titled(entries, phrase);
        return if meant.is_empty() { refuse(`You have no quest like "${phrase}".`) } else { actor.more(meant.map(|entry| describe(actor, entry, true)).join("")) };
    }
    if entries.is_empty() {
        return refuse("You have taken on no quest yet.");
    }
    let finished = entries.filter(|entry| entry.is_done).map(|entry| entry.title);
    let text = entries.filter(|entry| !entry.is_done).map(|entry| describe(actor, entry, false)).join("");
    actor.more(text + if finished.is_empty() { "" } else { `Finished: ${finished.join("; ")}.` + "\n" });
}

private fn abandon(actor, entries, phrase) {
    if phrase == () {
        return refuse("Name the quest: \"quests abandon <title>\".");
    }
    let is_sure = phrase.ends_with(CONFIRMATION) && !entries.some(|entry| entry.title.to_lower() == phrase.to_lower());
    let phrase = if is_sure { phrase.sub_string(0, phrase.len() - CONFIRMATION.len()) } else { phrase };
    let meant = titled(entries, phrase);
    let open = meant.filter(|entry| !entry.is_done);
    let entry = open.find(|entry| entry.title.to_lower() == phrase.to_lower()) ?? if open.len() < 2 { (open + meant).get(0) };
    if entry == () {
        return refuse(if meant.is_empty() { `You have no quest like "${phrase}".` } else { `Name one: ${open.map(|each| each.title).join("; ")}.` });
    }
    let answer = if is_sure && query_typed() {
        actor.abandon_quest(entry.path)
    } else {
        actor.query_abandon_refusal(entry.path)
            ?? `You would lose your progress in "${entry.title}". If you are sure, type "quests abandon ${entry.title.to_lower()}${CONFIRMATION}".`
    };
    if answer != true {
        write(as_line(answer));
    }
    true
}

private fn titled(entries, phrase) {
    entries.filter(|entry| phrase.to_lower().split().all(|word| word in entry.title.to_lower()))
}

// The record has the title, so that no finished quest need be loaded.
private fn entry_for(actor, path) {
    let record = actor.query_quest_record(path);
    #{ path: path, title: `${record?.title}`, is_done: record?.is_done == true }
}

private fn describe(actor, entry, in_full) {
    bystander(|| if file_exists(entry.path + ".rhai") { as_line(load_object(entry.path).describe_progress(actor, in_full)) })
        ?? `${entry.title}: ${if entry.is_done { "Finished." } else { "This quest is closed for now." }}` + "\n"
}

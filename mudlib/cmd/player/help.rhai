// Help. Each command's own text is in the file that adds the command. A topic is a
// text file in /help, with each paragraph on one line. /cmd/settings_text tells how a
// topic or a command's text can name the game's settings and its money.

inherit "/std/command";
import "../settings_text" as settings_text;

const TOPICS = "/help";
// There are so many of these that they have a list of their own.
const EMOTE_FILE = "/cmd/player/emotes";

protected fn create_commands() {
    add_command(do_help, "help", "help [<command> | <topic>]", "Lists your commands and the topics, or explains one of them.");
}

private fn do_help(arg) {
    let verbs = call_other(COMMAND_TABLE, "query_verbs", this_player());
    let subject = arg?.to_lower();
    let text = if subject == () { overview(verbs) } else { explain(subject, verbs) ?? explain_habit(subject, verbs) };
    if text == () {
        let nearest = nearest_word(subject, verbs + granted_verbs() + topics());
        return refuse(`There is no help on "${subject}". ` + if nearest == () { "Try just \"help\"." } else { `Did you mean "${nearest}"?` });
    }
    this_player().more(text);
}

private fn explain(subject, verbs) {
    let granted = this_player().query_granted_help(subject);
    let topic = topic_file(subject);
    if granted != () && (subject in verbs || topic == () && subject != "emotes") {
        granted
    } else if subject in verbs {
        // A command that gives way does not hide a topic of its name.
        let is_topic = subject in topics() && ask_file(subject, "query_gives_way") == true;
        settings_text::fill_in(ask_file(subject, "query_help")) + if is_topic { "\n" + explain(subject, []) } else { "" }
    } else if subject == "emotes" {
        `Emotes: ${emotes().join(", ")}.` + "\nMost take a target, as in \"bow bob\", and all an adverb: \"bow deeply to bob\". For anything else there is \"emote\".\n"
    } else if topic != () {
        let text = read_file(`${TOPICS}/${topic}`);
        text.replace("\r", "\n");
        settings_text::fill_in(text)
    } else if find_spell_of(this_player(), subject) != () {
        find_spell_of(this_player(), subject).query_spell_help()
    } else if environment(this_player()).query_exit(subject) != () {
        explain("exits", [])
    } else if rank_of(this_player()) > RANK_MORTAL {
        call_other(COMMAND_TABLE, "explain_rank", subject, this_player()) ?? query_manual(subject)
    }
}

private fn explain_habit(word, verbs) {
    let habit = isolate(|| call_other("/cmd/habits", "explain", word));
    if habit != () { habit.text + if habit.verb in verbs { explain(habit.verb, verbs) } else { "" } }
}

private fn find_spell_of(actor, word) {
    let spells = (actor.query_spell_entries() ?? []).map(|entry| entry.spell);
    spells.find(|spell| bystander(|| word in [spell.query_spell_name(), spell.query_spell_verb()]) == true)
}

private fn overview(verbs) {
    let for_wizards = verbs.filter(|verb| ask_file(verb, "query_required_rank") > RANK_MORTAL);
    let text = "New here? Read \"help start\".\n\n" + listing("Commands", verbs - for_wizards - emotes());
    if !granted_verbs().is_empty() {
        text += listing("Your own", granted_verbs());
    }
    if !for_wizards.is_empty() {
        text += listing("For wizards", for_wizards);
    }
    text + listing("Topics", topics()) + "Type \"help <command>\" or \"help <topic>\" to learn more.\n"
}

private fn granted_verbs() {
    this_player().query_granted_verbs() ?? []
}

private fn listing(title, words) {
    `${title}: ${words.join(", ")}.` + "\n\n"
}

// Capitals make no difference, unless two files differ in nothing else.
private fn topic_file(subject) {
    let wanted = subject + ".txt";
    let files = get_dir(TOPICS);
    if wanted in files { wanted } else { files.find(|name| name.to_lower() == wanted) }
}

private fn topics() {
    let files = get_dir(TOPICS).map(|name| name.to_lower()).filter(|name| name.ends_with(".txt"));
    let names = files.map(|name| name.sub_string(0, name.len() - ".txt".len())) + ["emotes"];
    names.sort();
    names.dedup();
    names
}

private fn emotes() {
    find_object(EMOTE_FILE).query_verbs() ?? []
}

private fn ask_file(verb, question) {
    call_other(call_other(COMMAND_TABLE, "query_file", verb), question, verb)
}

// Meeting people, and keeping track of them. Everyone's name is plain to see, so an
// introduction is a courtesy, which a monster may answer in `add_introduced`.

inherit "/std/command";

const MOST_REMEMBERED = 100;

protected fn create_commands() {
    add_command(do_introduce, "introduce", "introduce [me] [to <someone>]", "Presents you to everyone here, or to one of them.");
    add_command(do_remember, "remember", "remember [<player>]",
        "Adds someone who is in the game to those you remember. Alone, it lists them, and tells who of them is playing.");
    add_command(do_forget, "forget", "forget <player>", "Takes someone off the list that \"remember\" keeps.");
}

private fn do_introduce(arg) {
    let actor = this_player();
    let words = (arg ?? "").to_lower().split() - ["", "me", "myself"];
    if !words.is_empty() && (words[0] != "to" || words.len() == 1) {
        return refuse("You can \"introduce me\", or \"introduce me to <someone>\".");
    }
    let hearers = if words.is_empty() { visible(all_livings(environment(actor)) - [actor]) } else { [choose_living(words.extract(1).join(" "))] };
    if hearers.is_empty() {
        return refuse("There is no one here to meet.");
    }
    if hearers[0] == () {
        return false;
    }
    let whom = if words.is_empty() { "everyone" } else { hearers[0].query_the_name() };
    write(`You introduce yourself to ${whom}.` + "\n");
    let deed = `bows to ${if words.is_empty() { "everyone" } else { "{}" }}, and says: I am ${actor.query_the_name()}`;
    actor.show_act_on(hearers[0], deed);
    for hearer in hearers {
        bystander(|| hearer.add_introduced(actor));
    }
}

private fn do_remember(arg) {
    let actor = this_player();
    let names = actor.query_remembered() ?? [];
    if arg == () {
        if names.is_empty() {
            return refuse("You remember no one yet. Try \"remember <player>\".");
        }
        let entries = names.map(|name| capitalize(name) + if interactive(find_player(name)) { " (playing)" } else { "" });
        return actor.more(`You remember ${and_list(entries)}.`);
    }
    let name = arg.to_lower();
    if find_player(name) == () {
        return refuse(`${capitalize(name)} is not in the game. Try "who".`);
    }
    if find_player(name) == actor {
        return refuse("You are in no danger of forgetting yourself.");
    }
    if name !in names && names.len() >= MOST_REMEMBERED {
        return refuse(`You remember ${MOST_REMEMBERED} people already. Use "forget" to make room.`);
    }
    actor.add_remembered(name);
    write(`You will remember ${capitalize(name)}.` + "\n");
}

private fn do_forget(arg) {
    if arg == () {
        return refuse("Forget whom?");
    }
    let name = arg.to_lower();
    if name !in (this_player().query_remembered() ?? []) {
        return refuse(`You remember no one called ${capitalize(name)}.`);
    }
    this_player().remove_remembered(name);
    write(`You forget ${capitalize(name)}.` + "\n");
}

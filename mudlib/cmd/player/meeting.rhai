// Meeting people, and keeping track of them. Unless the game's file has `set_introductions`, every
// name is plain to see and an introduction is a courtesy. A monster may answer one in `add_introduced`.

inherit "/std/command";
import "/std/community/manners" as manners;
import "/std/game/current" as game;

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
    if hearers[0] == () || !manners::may_speak() || !words.is_empty() && !manners::may_reach(hearers[0]) {
        return false;
    }
    if actor.may_be_stranger() == true && actor.query_seen_name(hearers[0]) == "someone" {
        return refuse("No one could put a face to your name while they cannot see you.");
    }
    let whom = if words.is_empty() { "everyone" } else { hearers[0] };
    write(actor.word_act(actor, "{introduce} {themself} to {1}.", whom));
    let name = actor.query_the_name(actor);
    let deaf = manners::ignorers();
    if actor.may_be_stranger() != true || words.is_empty() {
        actor.act_except([actor] + deaf, "{bow} to {1}, and {say}: I am {2}.", whom, name);
    } else {
        actor.act_except([actor, whom] + deaf, "{introduce} {themself} to {1}.", whom);
        tell_object(whom, actor.word_act(whom, "{bow} to you, and {say}: I am {1}.", name));
    }
    for hearer in hearers - deaf {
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
    let pointed_at = if name !in names + actor.query_introduced() { pointed_out(name) };
    if pointed_at != () && actor.query_met(pointed_at) == false {
        return refuse(actor.word_act(actor, "{1} {have} not been introduced to you, so you have no name to remember.", pointed_at));
    }
    name = player_name(pointed_at) ?? name;
    if actor.may_be_stranger() == true {
        if find_player(name) != actor && name !in actor.query_introduced() + names {
            return refuse(`No one ${called(name)} has been introduced to you.`);
        }
    } else if find_player(name) == () {
        return refuse(if may_be_name(name) { `${capitalize(name)} is not in the game. Try "who".` } else { `There is no player ${called(name)} here. Try "who".` });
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
    if name !in (this_player().query_remembered() ?? []) + (this_player().query_introduced() ?? []) {
        return refuse(`You remember no one ${called(name)}.`);
    }
    this_player().remove_remembered(name);
    write(`You forget ${capitalize(name)}.` + "\n");
}

// The player here whom a phrase such as "tall elf" means.
private fn pointed_out(phrase) {
    let actor = this_player();
    if can_see(actor) { choose(phrase, visible(all_livings(environment(actor)) - [actor]).filter(|other| player_name(other) != ())).get(0) }
}

// "called Ann", but `like "tall elf"`.
private fn called(phrase) {
    if may_be_name(phrase) { `called ${capitalize(phrase)}` } else { `like "${phrase}"` }
}

private fn may_be_name(phrase) {
    name_problem(phrase) == () && phrase !in game::rules().query_races() + ["stranger", "person"]
}

// Travelling and fighting together. /std/living/team does the following.

inherit "/std/command";
import "/std/community/manners" as manners;
import "/std/money" as money;

const NO_CHANGE = "There is no change to be had for that just now.";

// For each player, who last invited them.
static let invitations = mapping();
// For each player, whom they last asked to follow.
static let requests = mapping();

protected fn create_commands() {
    add_command(do_team, "team", "team [invite <someone> | join <someone> | dismiss <someone> | leave]",
        "Shows your team, or changes it. Those who join you follow you from room to room, unless they are "
        + "fighting. When the leader leaves the team, it breaks up. See also \"assist\".");
    add_command(do_assist, "assist", "assist [<someone>]",
        "Attacks the enemy of someone here. With no name, it helps one of your team.");
    set_gives_way(["follow", "group", "split"]);
    add_command(do_follow, "follow", "follow <someone> | me",
        "Joins the team of a player who has invited you, or else asks them to \"group\" you. \"follow me\" leaves the team.");
    add_command(do_group, "group", "group [<someone> | all]",
        "Shows how each of your team is. With a name, it takes in one who has asked to follow you, or else invites them. See also \"team\".");
    add_command(do_split, "split", "split <amount>",
        "Shares money evenly with those of your team who are here: \"split {money.amount}\". You keep what is left over.");
}

private fn do_team(arg) {
    if arg == () {
        return show_team();
    }
    let parts = first_word(arg);
    if parts.word == "leave" && parts.rest == () {
        return leave_team();
    }
    if parts.word !in ["invite", "join", "dismiss"] || parts.rest == () {
        return refuse("You can \"team invite <someone>\", \"team join <someone>\" or \"team leave\".");
    }
    let other = choose_living(parts.rest);
    if other == () {
        return false;
    }
    switch parts.word {
        "invite" => invite(other),
        "join" => join_team(other),
        _ => dismiss(other),
    }
}

private fn do_follow(phrase) {
    let actor = this_player();
    if phrase == () {
        return refuse(if actor.query_leader() == () { "Follow whom?" } else { `You follow ${mate_name(actor.query_leader(), actor)}.` });
    }
    if phrase.to_lower() in ["me", "myself", "self", player_name(actor)] {
        this.requests.remove(actor);
        return if actor.query_leader() == () { refuse("You follow no one.") } else { leave_team() };
    }
    let leader = choose_living(phrase);
    if leader == () {
        false
    } else if player_name(leader) == () {
        refuse("You can follow only a player.")
    } else if this.invitations[actor] == leader || !actor.query_team().is_empty() {
        join_team(leader)
    } else {
        ask_to_follow(leader)
    }
}

private fn ask_to_follow(leader) {
    let actor = this_player();
    if this.requests[actor] == leader {
        return refuse(`You have asked ${leader.query_the_name(actor)} already.`);
    }
    if !may_address(leader) {
        return false;
    }
    this.requests[actor] = leader;
    write(actor.word_act(actor, "{ask} to follow {1}.", leader));
    tell_object(leader, actor.word_act(leader, "{ask} to follow you. To allow it, \"group {1}\".", name_for(leader)));
}

private fn do_group(arg) {
    let actor = this_player();
    if arg == () {
        return if actor.query_team().is_empty() { show_team() } else { write(actor.query_team().map(describe_mate).join("")) };
    }
    if first_word(arg).word in ["invite", "join", "dismiss", "leave"] {
        return do_team(arg);
    }
    if !means_everything(arg) {
        let other = choose_living(arg);
        return other != () && invite(other) != false;
    }
    let askers = all_livings(environment(actor)).filter(|other| this.requests[other] == actor);
    if askers.is_empty() { refuse("No one here has asked to follow you.") } else { askers.all(|asker| invite(asker) != false) }
}

private fn describe_mate(mate) {
    let actor = this_player();
    let state = if environment(mate) == environment(actor) && mate.is_unseen_by(actor) != true { mate.query_health_desc() } else { "elsewhere" };
    sprintf("%-15s %s\n", capitalize(mate_name(mate, actor)), state + if mate.query_leader() == () { ", leading" } else { "" })
}

private fn show_team() {
    let team = this_player().query_team();
    if team.is_empty() {
        return refuse("You are in no team. To start one, \"team invite <someone>\".");
    }
    let names = team.map(|member| mate_name(member, this_player()));
    let leads = if team[0] == this_player() { "lead" } else { "leads" };
    write(`${capitalize(names[0])} ${leads} ${and_list(names.extract(1))}.` + "\n");
}

private fn invite(guest) {
    let actor = this_player();
    if actor.query_leader() != () {
        return refuse("Only the leader of your team can invite.");
    }
    if guest.query_leader() == actor {
        return refuse(`${capitalize(guest.query_the_name(actor))} is in your team already.`);
    }
    if player_name(guest) == () {
        return refuse(`${capitalize(guest.query_the_name(actor))} has other plans.`);
    }
    if !may_address(guest) {
        return false;
    }
    if this.requests[guest] == actor && guest.query_team().is_empty() {
        this.requests.remove(guest);
        guest.set_leader(actor);
        return actor.act("{take} {1} into {their} team.", guest);
    }
    this.invitations[guest] = actor;
    write(actor.word_act(actor, "{invite} {1} to join {their} team.", guest));
    tell_object(guest, actor.word_act(guest, "{invite} you to \"team join {1}\".", name_for(guest)));
}

// To answer, the other must name the actor.
private fn may_address(other) {
    let actor = this_player();
    if actor.is_unseen_by(other) == true { refuse(actor.word_act(actor, "{1} cannot see you.", other)) } else { manners::may_reach(other) }
}

private fn mate_name(mate, reader) {
    if mate == reader { "you" } else if mate.is_unseen_by(reader) == true { "someone" } else { mate.query_the_name(reader) }
}

// What the other can type to mean the actor.
private fn name_for(other) {
    let actor = this_player();
    if other.query_met(actor) == false { actor.query_nonmet_name() } else { actor.query_name() }
}

private fn dismiss(member) {
    let actor = this_player();
    if member.query_leader() != actor {
        return refuse(`${capitalize(member.query_the_name(actor))} does not follow you.`);
    }
    member.set_leader(());
    actor.act("{dismiss} {1} from {their} team.", member);
}

private fn join_team(leader) {
    let actor = this_player();
    let name = leader.query_the_name(actor);
    if !actor.query_team().is_empty() {
        return refuse("You are in a team already. First \"team leave\".");
    }
    if this.invitations[actor] != leader {
        return refuse(`${capitalize(name)} has not invited you.`);
    }
    if !actor.set_leader(leader) {
        return refuse(`${capitalize(name)} follows someone else now.`);
    }
    this.invitations.remove(actor);
    this.requests.remove(actor);
    write(`You join the team of ${name}.` + "\n");
    tell_team(leader.query_team(), "joins your team");
}

private fn leave_team() {
    let actor = this_player();
    let team = actor.query_team();
    if team.is_empty() {
        return refuse("You are in no team.");
    }
    let is_leader = team[0] == actor;
    call_other(if is_leader { team } else { actor }, "set_leader", ());
    write(if is_leader { "You break up your team.\n" } else { "You leave your team.\n" });
    tell_team(team, if is_leader { "breaks up your team" } else { "leaves your team" });
}

private fn tell_team(team, deed) {
    for member in team - [this_player()] {
        tell_object(member, `${capitalize(mate_name(this_player(), member))} ${deed}.` + "\n");
    }
}

private fn do_split(phrase) {
    let actor = this_player();
    let amount = money::parse_amount(phrase ?? "");
    let mates = (actor.query_team() - [actor]).filter(|mate| player_name(mate) != () && environment(mate) == environment(actor));
    if amount == () {
        return refuse("Split how much?");
    }
    if mates.is_empty() {
        return refuse("No one of your team is here to share with.");
    }
    let share = amount / (mates.len() + 1);
    if amount > money::worth(actor) || share == 0 {
        return refuse(if share == 0 { "That is too little to share." } else { "You do not have that much." });
    }
    try {
        atomic(|| if !money::pay(actor, share * mates.len()) || !mates.all(|mate| money::give(mate, share)) { throw NO_CHANGE; });
    } catch (error) {
        return if error == NO_CHANGE { refuse(NO_CHANGE) } else { throw error };
    }
    for reader in [actor] + mates {
        tell_object(reader, actor.word_act(reader, "{split} {1}. Each share is {2}.", money::in_words(amount), money::in_words(share)));
    }
}

private fn do_assist(phrase) {
    let actor = this_player();
    let friend = if phrase == () { fighting_mate(actor) } else { choose_living(phrase) };
    if friend == () {
        return phrase == () && refuse("No one of your team is fighting here. Assist whom?");
    }
    let enemy = friend.query_attack();
    if enemy == () || enemy == actor {
        return refuse(`${capitalize(friend.query_the_name(actor))} is ${if enemy == () { "not fighting" } else { "fighting you" }}.`);
    }
    if enemy in actor.query_team() {
        return refuse(`That would set you against ${enemy.query_seen_name(actor)}, of your own team.`);
    }
    if enemy == actor.query_attack() && !actor.query_holding_back() {
        return refuse(`You are already fighting ${enemy.query_seen_name(actor)}.`);
    }
    let answer = actor.attack_object(enemy);
    answer == true || refuse(answer)
}

private fn fighting_mate(actor) {
    (actor.query_team() - [actor]).find(|mate| environment(mate) == environment(actor) && mate.query_attack() != ())
}

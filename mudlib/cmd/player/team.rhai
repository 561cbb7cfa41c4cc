// Travelling and fighting together. /std/living/team does the following.

inherit "/std/command";

// For each player, who last invited them.
static let invitations = mapping();

protected fn create_commands() {
    add_command(do_team, "team", "team [invite <someone> | join <someone> | leave]",
        "Shows your team, or changes it. Those who join you follow you from room to room, unless they are "
        + "fighting. When the leader leaves the team, it breaks up. See also \"assist\".");
    add_command(do_assist, "assist", "assist [<someone>]",
        "Attacks the enemy of someone here. With no name, it helps one of your team.");
}

private fn do_team(arg) {
    if arg == () {
        return show_team();
    }
    let parts = first_word(arg);
    if parts.word == "leave" && parts.rest == () {
        return leave_team();
    }
    if parts.word !in ["invite", "join"] || parts.rest == () {
        return refuse("You can \"team invite <someone>\", \"team join <someone>\" or \"team leave\".");
    }
    let other = choose_living(parts.rest);
    if other == () { false } else if parts.word == "invite" { invite(other) } else { join_team(other) }
}

private fn show_team() {
    let team = this_player().query_team();
    if team.is_empty() {
        return refuse("You are in no team. To start one, \"team invite <someone>\".");
    }
    let names = team.map(|member| if member == this_player() { "you" } else { member.query_the_name(this_player()) });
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
    this.invitations[guest] = actor;
    write(actor.word_act(actor, "{invite} {1} to join {their} team.", guest));
    let name = if guest.query_met(actor) == false { actor.query_nonmet_name() } else { actor.query_name() };
    tell_object(guest, actor.word_act(guest, "{invite} you to \"team join {1}\".", name));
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
        tell_object(member, `${capitalize(this_player().query_the_name(member))} ${deed}.` + "\n");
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

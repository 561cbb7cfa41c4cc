// Starting a fight, and getting out of one.

inherit "/std/command";
import "/std/game/current" as game;

protected fn create_commands() {
    add_command(do_kill, ["kill", "attack"], "kill <someone>",
        "Starts a fight, which goes on by itself until one of you dies or leaves. Wield a weapon and wear armour first. {death}");
    add_command(do_stop, "stop", "stop",
        "Stops what you are busy with, or else stops striking. The fight ends only if your enemy stops too, which a monster will not: \"flee\" from those.");
    add_command(do_flee, "flee", "flee", "Runs from a fight, back the way that you came if you can. Any exit does as well.");
    add_command(do_wimpy, "wimpy", "wimpy [<percent> | off]",
        "Has you flee by yourself when your health falls below that share: \"wimpy 30\".");
}

// What death costs is filled in each time, as it can change.
fn query_help(verb) {
    super::query_help(verb)?.split("{death}")?.join(game::rules().describe_death())
}

private fn do_kill(phrase) {
    if phrase == () {
        return refuse("Kill whom?");
    }
    let actor = this_player();
    if phrase.to_lower() in ["me", "myself", player_name(actor)] {
        return refuse("You cannot attack yourself.");
    }
    let victim = choose_living(phrase);
    if victim == () {
        return false;
    }
    if victim == actor.query_attack() && !actor.query_holding_back() {
        return refuse(`You are already fighting ${victim.query_the_name(this_player())}.`);
    }
    let answer = actor.attack_object(victim);
    answer == true || refuse(answer)
}

private fn do_stop() {
    let actor = this_player();
    if actor.interrupt_activity("stop") == true {
        return;
    }
    if actor.query_attack() == () {
        return refuse("You are not fighting anyone.");
    }
    if actor.query_holding_back() {
        return refuse("You have stopped already. To get away, \"flee\".");
    }
    actor.act("{stop} striking.");
    actor.hold_back();
}

private fn do_flee() {
    if this_player().query_attack() == () {
        return refuse("There is nothing to flee from.");
    }
    this_player().run_away();
}

private fn do_wimpy(arg) {
    let actor = this_player();
    if arg != () {
        let percent = if arg.to_lower() == "off" { 0 } else { sscanf(arg, "%d").get(0) ?? -1 };
        if percent !in 0..=100 {
            return refuse("Give a percentage from 1 to 100, or \"off\".");
        }
        actor.set_wimpy(percent);
    }
    let percent = actor.query_wimpy();
    write(as_line(if percent == 0 { "You fight to the death." } else { `You flee below ${percent}% of your health.` }));
}

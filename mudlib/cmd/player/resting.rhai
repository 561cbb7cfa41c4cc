// Taking the weight off one's feet. /std/posture does the healing.

inherit "/std/command";
import "/std/community/manners" as manners;

const LYING_DOWN = #{ sitting: "{sit} down.", resting: "{settle} down to rest.", sleeping: "{lie} down and {fall} asleep." };
const GETTING_UP = " You get up by yourself to walk or to fight.";

protected fn create_commands() {
    set_gives_way();
    add_command(|| settle("sitting"), "sit", "sit", "Sits you down, which heals you a little faster." + GETTING_UP);
    add_command(|| settle("resting"), "rest", "rest", "Has you rest, which heals you faster than sitting." + GETTING_UP);
    add_command(|| settle("sleeping"), "sleep", "sleep",
        "Has you sleep, which heals you fastest. You can check your \"vitals\" and the like, but to look, speak or act wakes you.");
    add_command(do_wake, "wake", "wake [<someone>]", "Wakes you, or someone here. The sleeper goes on resting.");
    add_command(do_stand, "stand", "stand", "Gets you back on your feet.");
}

private fn settle(posture) {
    let actor = this_player();
    let was = posture_of(actor);
    let why = if was == posture { `You are ${posture} already.` } else { obstacle(actor) };
    if why != () {
        return refuse(why);
    }
    if actor.add_effect("/std/posture", #{ name: posture }) == () {
        return refuse("You cannot settle just now.");
    }
    actor.act(if was == "sleeping" { "{wake} up." } else if was == "resting" && posture == "sitting" { "{sit} up." } else { LYING_DOWN[posture] });
}

private fn obstacle(actor) {
    if actor.query_attack() != () {
        "Not in the middle of a fight."
    } else if actor.query_activity() != () {
        `You are busy ${actor.query_activity()}.`
    } else if actor.query_steed() != () {
        "First \"dismount\"."
    } else if environment(actor).query_prop(ROOM_I_TYPE) in [ROOM_IN_WATER, ROOM_UNDER_WATER, ROOM_IN_AIR] {
        "There is no firm ground here."
    }
}

private fn do_wake(phrase) {
    let actor = this_player();
    let sleeper = if phrase == () || phrase.to_lower() in ["up", "me"] { actor } else { choose_living(phrase) };
    if sleeper == () {
        return false;
    }
    if posture_of(sleeper) != "sleeping" {
        return refuse(actor.word_act(actor, "{1} {are} not asleep.", sleeper));
    }
    if !manners::may_reach(sleeper) {
        return false;
    }
    if sleeper != actor && posture_of(actor) == "sleeping" {
        do_wake();
    }
    sleeper.add_effect("/std/posture", #{ name: "resting" });
    if sleeper == actor { actor.act("{wake} up.") } else { actor.act("{shake} {1} awake.", sleeper) };
}

private fn do_stand() {
    let actor = this_player();
    let was = posture_of(actor);
    if was == () {
        return refuse("You are standing already.");
    }
    actor.remove_effect("posture");
    actor.act(if was == "sleeping" { "{wake} and {stand} up." } else { "{stand} up." });
}

private fn posture_of(who) {
    who.query_effects("posture")?.get(0).short()
}

// Hiding and sneaking. /std/living and the commands load this when they first need it.
//
// What is hidden has a number in OBJ_I_HIDE. Those whose awareness reaches it see through it at once.

const SECONDS_TO_HIDE = 2;
const USUAL_DIFFICULTY = 10;
const SNEAKING_FATIGUE = 2;
// Keeps a heap from merging with one in plain view before it is hidden.
const ON_THE_WAY = "being hidden";

/// For /std/living: has the caller begin to hide. It gives `true`, or the text of a refusal.
fn hide_self() {
    let hider = previous_object();
    let answer = objection_to_hiding(hider) ?? hider.start_activity(#{ doing: "hiding", seconds: SECONDS_TO_HIDE, done: || settle(hider) });
    if answer == true {
        tell_object(hider, "You look for a place to hide.\n");
    }
    answer
}

/// For /std/living: has the caller try to leave unseen, which `leave` does. It gives `true`, or the text of a refusal.
fn sneak(verb, leave) {
    let sneaker = previous_object();
    let room = environment(sneaker);
    let refusal = if room.query_exit(verb) == () { "There is no such way to sneak.\n" } else { objection(sneaker, "sneak") };
    if refusal != () {
        return refusal;
    }
    if !succeeds(sneaker, SS_SNEAK) {
        sneaker.reveal_me();
        tell_object(sneaker, "You make more noise than you meant to.\n");
        leave.call();
        return true;
    }
    let before = sneaker.query_prop(OBJ_I_HIDE);
    sneaker.add_prop(OBJ_I_HIDE, before ?? level(sneaker));
    // Atomic, so that an error which is caught leaves no one sneaking for good.
    atomic(|| {
        sneaker.add_prop(LIVE_I_SNEAK, true);
        leave.call();
        sneaker.remove_prop(LIVE_I_SNEAK);
    });
    if environment(sneaker) != room {
        arrive(sneaker);
    } else if before == () {
        sneaker.remove_prop(OBJ_I_HIDE);
    }
    true
}

/// For the command `hide`: has `this_player()` hide those `[thing, units]` in the room. It gives `true`, or the text of a refusal.
fn hide_things(portions) {
    let hider = this_player();
    let room = environment(hider);
    if difficulty(room) < 0 {
        return "There is nowhere to hide anything here.\n";
    }
    let hidden = describe_handled(portions, |thing, units| {
        let outcome = if inherits(thing, "/std/heap") { thing.move_units(units, room, ON_THE_WAY) } else { thing.move(room, ON_THE_WAY) };
        if outcome != MOVE_OK || environment(thing) != room {
            return 0;
        }
        thing.set_subloc(());
        thing.add_prop(OBJ_I_HIDE, level(hider));
        thing.add_prop(OBJ_S_HIDDEN_BY, player_name(hider));
        units
    });
    if hidden == () {
        return "You cannot leave that here.\n";
    }
    hider.act("{hide} {1}.", |reader| if reader == hider { hidden } else { "something" });
    true
}

private fn difficulty(room) {
    let has_no_cover = room.query_prop(ROOM_I_TYPE) in [ROOM_IN_WATER, ROOM_IN_AIR];
    let given = room.query_prop(ROOM_I_HIDE) ?? if has_no_cover { -1 } else { USUAL_DIFFICULTY };
    if type_of(given) != "i64" {
        throw `ROOM_I_HIDE of ${file_name(room)} is a number from 0 to 100, or -1, not ${inspect(given)}`;
    }
    given
}

private fn succeeds(who, skill) {
    who.practise_skill(skill);
    who.resolve_task(TASK_EASY + 10 * difficulty(environment(who)), [SKILL_WEIGHT, 300, skill, SKILL_WEIGHT, 50, SS_DEX]) > 0
}

// At least 2, since 1 is as `true`, which no awareness sees through.
private fn level(hider) {
    let skill = max(hider.query_skill(SS_HIDE) - difficulty(environment(hider)) / 2, 0);
    2 + skill / 2 + random(skill / 2 + 10)
}

private fn objection(who, verb) {
    if who.query_attack() != () {
        `You cannot ${verb} in the middle of a fight.` + "\n"
    } else if environment(who) == () || difficulty(environment(who)) < 0 {
        "There is no cover here.\n"
    } else if (who.query_prop(OBJ_I_LIGHT) ?? 0) > 0 {
        `You cannot ${verb} while you carry a light.` + "\n"
    }
}

private fn objection_to_hiding(hider) {
    let is_watched = || (all_livings(environment(hider)) - [hider] - hider.query_team()).some(|other| can_see(hider, other) && can_see(other, hider));
    objection(hider, "hide") ?? if as_flag(hider.query_prop(OBJ_I_HIDE)) == true {
        "You are hidden already.\n"
    } else if is_watched.call() {
        "You cannot hide while others are watching.\n"
    }
}

private fn settle(hider) {
    let refusal = objection_to_hiding(hider) ?? if !succeeds(hider, SS_HIDE) { "You find no good place to hide.\n" };
    if refusal == () {
        hider.act("{hide}.");
        hider.add_prop(OBJ_I_HIDE, level(hider));
    } else {
        tell_object(hider, refusal);
    }
}

private fn arrive(sneaker) {
    if environment(sneaker) == () || as_flag(sneaker.query_prop(OBJ_I_HIDE)) != true {
        return;
    }
    sneaker.add_fatigue(-SNEAKING_FATIGUE);
    if difficulty(environment(sneaker)) < 0 {
        tell_object(sneaker, "There is no cover here.\n");
        sneaker.reveal_me(true);
    } else {
        sneaker.add_prop(OBJ_I_HIDE, level(sneaker));
        tell_object(sneaker, "You keep out of sight.\n");
    }
}

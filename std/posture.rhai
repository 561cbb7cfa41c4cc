// Sitting, resting or sleeping: an effect that speeds healing, by what the game's `set_rest_rates` says.
//
//     this_player().add_effect("/std/posture", #{ name: "resting" });
//     let posture = who.query_effects("posture").get(0).short();    // "sitting", "resting", "sleeping" or ()
//
// It never holds anyone down. Whoever walks off or fights gets up, and a sleeper who acts wakes first.

inherit "/std/effect";
import "/std/game/current" as game;
import "/std/prelude/livings" as livings;

const SECONDS_BETWEEN_TICKS = 2;
const DONE_STANDING = ["kill", "attack", "assist", "flee", "sneak", "hide", "search", "recall", "mount", "ride", "board", "enter"];
const DONE_ASLEEP = [
    "alias", "autoloot", "brief", "bug", "effects", "equipment", "group", "health", "help", "i", "idea", "inventory", "journal", "more",
    "options", "prompt", "quests", "quit", "rest", "save", "score", "sit", "skills", "sleep", "stand", "stats", "time", "typo",
    "unalias", "vitals", "wake", "who", "wimpy", "worth",
];

static let room = ();
// The part of a point that it has earned of each vital.
static let earned = #{};

protected fn create_effect() {
    set_short("resting");
    set_kind("posture");
    set_group("posture");
    set_stacking("replace");
    set_interval(SECONDS_BETWEEN_TICKS);
    set_incurable(true);
    set_ends_at_quit(true);
}

protected fn can_affect(target) {
    living(target)
}

protected fn on_start(target) {
    if game::rules().query_rest_rate(short()) == () {
        throw `a posture is "sitting", "resting" or "sleeping", not ${inspect(short())}`;
    }
    this.room = environment(target);
    show_posture();
}

protected fn on_tick(target) {
    if is_undisturbed() {
        mend(target);
    }
}

protected fn init() {
    if this_player() == environment() {
        add_action(overhear, "", 1);
    }
}

private fn show_posture() {
    modify_prop(livings::LIVE_S_EXTRA_SHORT, `(${short()})`);
    set_description(`{They} {are} ${short()}.`);
}

// It ends the posture if its target has been moved, or set upon.
private fn is_undisturbed() {
    let target = query_target();
    if environment(target) != this.room {
        end_effect();
    } else if target.query_attack() != () {
        get_up("{scramble} to {their} feet.");
    } else {
        return true;
    }
    false
}

private fn overhear() {
    let verb = query_verb();
    if !is_undisturbed() {
        return false;
    }
    let target = query_target();
    if verb in DONE_STANDING || this.room.query_exit(verb) != () {
        get_up(if short() == "sleeping" { "{wake} and {stand} up." } else { "{stand} up." });
    } else if short() == "sleeping" && verb !in DONE_ASLEEP && is_known(target, verb) {
        set_short("resting");
        show_posture();
        target.act("{wake} up.");
    }
    false
}

// Any other verb may be a short form, which comes round again written out.
private fn is_known(target, verb) {
    call_other(COMMAND_TABLE, "query_file", verb) != () || verb in query_actions(target) || verb in (target.query_granted_verbs() ?? [])
}

private fn get_up(deed) {
    let target = query_target();
    end_effect();
    target.act(deed);
}

private fn mend(target) {
    let rules = game::rules();
    let bonus = SECONDS_BETWEEN_TICKS * (rules.query_rest_rate(short()) - 100) / 100.0;
    for vital in rules.query_vitals().filter(|vital| vital.fills != true && vital.absorbs != true) {
        let seconds = rules.healing_seconds(target, vital.name);
        if seconds > 0 && target.query_vital(vital.name) < target.query_max_vital(vital.name) {
            let points = (this.earned[vital.name] ?? 0.0) + bonus / seconds;
            this.earned[vital.name] = points - to_int(points);
            if points >= 1.0 {
                target.add_vital(vital.name, to_int(points));
            }
        }
    }
}

// The part of /std/monster that does one thing after another.
//
//     start_sequence("welcome", ["bow", "say Follow me.", 5, "north"]);
//     set_routine("patrol", ["north", 30, || if !is_gate_shut() { "close gate" }, "south", 30]);
//
// A step is a command, a number of seconds to wait, or a function. A function may give further steps,
// or else `()`, `true` or `false`. Without a number, two seconds pass between steps.
//
// Steps are taken only while it is awake: from when a player comes, until none has been in its room for
// five minutes. Then it runs no alarm, and goes on where it was when a player next comes.

const SECONDS_BETWEEN_STEPS = 2.0;
const SECONDS_TO_FIRST_STEP = 1.0;
const SECONDS_AWAKE_ALONE = 300;
const MOST_SEQUENCES = 50;
const MOST_STEPS = 1000;

// The steps of each routine.
static let routines = #{};
// #{ steps, pause, who, is_for_someone, is_in_step } of each sequence or routine that is under way.
static let running = #{};
static let step_alarms = #{};
// When a player was last near, or () if none has been.
static let accompanied_at = ();

/// Has it take those steps once, in place of any of that name. Its functions are given `who`, and it ends if they leave the game.
/// `(name, string | array | function | number, any?) -> ()`
fn start_sequence(name, steps, who) {
    check_name(name);
    let steps = checked_steps(steps);
    stop_sequence(name);
    if !has_room_for_sequence() {
        throw `a monster may have at most ${MOST_SEQUENCES} sequences under way`;
    }
    plan(name, #{ steps: steps, who: who, is_for_someone: who != () }, SECONDS_TO_FIRST_STEP);
}

/// Has it take those steps over and over, in place of any of that name. A routine waits while it fights.
/// `(name, string | array | function) -> ()`
fn set_routine(name, steps) {
    check_name(name);
    let steps = checked_steps(steps);
    if steps.all(is_pause) {
        throw `a routine needs a command or a function among its steps, and has ${inspect(steps)}`;
    }
    stop_sequence(name);
    if this.routines.len() >= MOST_SEQUENCES {
        throw `a monster may have at most ${MOST_SEQUENCES} routines`;
    }
    this.routines[name] = steps;
    if this.accompanied_at != () {
        plan(name, #{ steps: [] }, SECONDS_TO_FIRST_STEP);
    }
}

/// Ends the sequence or routine of that name, if it has one.
/// `(name) -> ()`
fn stop_sequence(name) {
    check_name(name);
    this.routines.remove(name);
    this.running.remove(name);
    remove_alarm(this.step_alarms.remove(name));
}

/// The names of its routines, and of the sequences that it has not finished.
/// `() -> array`
fn query_sequences() {
    (this.routines + this.running).keys()
}

/// Whether a player is in its room, or has been in the last five minutes.
/// `() -> bool`
fn query_awake() {
    if environment() == () {
        return false;
    }
    all_livings(environment()).some(|other| interactive(other)) || this.accompanied_at != () && abs(time() - this.accompanied_at) < SECONDS_AWAKE_ALONE
}

/// Notes that a player is near, and takes up its steps again.
protected fn wake_sequences() {
    this.accompanied_at = time();
    if this.routines.is_empty() && this.running.is_empty() {
        return;
    }
    for name in query_sequences() {
        if name !in this.running {
            plan(name, #{ steps: [] }, SECONDS_TO_FIRST_STEP);
        } else if this.running[name].is_in_step != true && get_alarm(this.step_alarms[name]) == () {
            await_step(name, this.running[name].pause);
        }
    }
}

/// Whether it could start one more sequence.
protected fn has_room_for_sequence() {
    this.running.len() < MOST_SEQUENCES + this.routines.len()
}

/// A step or an array of them, as an array. It throws if one is unfit.
protected fn checked_steps(steps) {
    let steps = as_array(steps);
    for step in steps {
        if type_of(step) !in ["string", "Fn"] && !(is_pause(step) && step >= 0 && step <= 86400) {
            throw `a step is a command, a function, or from 0 to 86400 seconds to wait, not ${inspect(step)}`;
        }
    }
    if steps.len() > MOST_STEPS {
        throw `a sequence may have at most ${MOST_STEPS} steps, and that has ${steps.len()}`;
    }
    steps
}

private fn check_name(name) {
    if type_of(name) != "string" {
        throw `a sequence's name comes first, as in start_sequence("welcome", ["bow", "north"]), not ${inspect(name)}`;
    }
}

private fn is_pause(step) {
    type_of(step) in ["i64", "f64"]
}

// Notes what is left of a sequence, with the waits that come next as one pause. A routine begins again at its end.
private fn plan(name, sequence, usual_pause) {
    if sequence.steps.all(is_pause) {
        sequence.steps += this.routines[name] ?? [];
    }
    let first = sequence.steps.index_of(|step| !is_pause(step));
    if first < 0 {
        this.running.remove(name);
        return;
    }
    let pause = if first == 0 { usual_pause } else { max(sequence.steps.extract(0, first).reduce(|sum, wait| sum + wait, 0.0), 0.1) };
    this.running[name] = sequence + #{ steps: sequence.steps.extract(first), pause: pause, is_in_step: false };
    // Never in `create`, so a reload has no alarm to merge.
    if this.accompanied_at != () {
        await_step(name, pause);
    }
}

private fn await_step(name, seconds) {
    this.step_alarms[name] = as_this_player(|| set_alarm(seconds, 0.0, || take_step(name)));
}

private fn take_step(name) {
    this.step_alarms.remove(name);
    let sequence = this.running[name];
    if sequence == () || !query_awake() {
        return;
    }
    if all_livings(environment()).some(|other| interactive(other)) {
        this.accompanied_at = time();
    }
    if name in this.routines && this.query_attack() != () {
        return await_step(name, SECONDS_BETWEEN_STEPS);
    }
    this.running[name].is_in_step = true;
    let rest = if sequence.is_for_someone == true && sequence.who == () { [] } else { bystander(|| perform(sequence.steps, sequence.who)) };
    // The step may have ended the monster, or stopped or replaced this sequence.
    if this == () || this.running[name]?.is_in_step != true {
        return;
    }
    if rest == () {
        // A routine that has failed begins again when a player next comes.
        this.running.remove(name);
    } else {
        plan(name, sequence + #{ steps: rest }, SECONDS_BETWEEN_STEPS);
    }
}

// Takes the first step, and gives those that are left. A command that a function gives is done at once.
private fn perform(steps, who) {
    if type_of(steps[0]) == "Fn" {
        let given = steps.shift().call(who);
        if type_of(given) in ["()", "bool"] {
            return steps;
        }
        steps = checked_steps(as_array(given) + steps);
    }
    if type_of(steps.get(0)) == "string" {
        this.command(steps.shift());
    }
    steps
}

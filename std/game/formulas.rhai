// The part of /std/game that refuses a formula which would never be called, or would fail in play.
// /std/game/trials does the work, and is loaded only for a game that has functions of its own.

import "./fault" as fault;

const FORMULA_TRIALS = "/std/game/trials";
const SAMPLE_PLAYER = "/std/game/sample_player";

static let sample_player = ();

/// As the efun, but the sample player on whom formulas are tried has a name too.
protected fn player_name(who) {
    efun::player_name(who) ?? if who != () && who == this.sample_player { "sample" }
}

/// For /std/game: checks the functions of the game's file, and tries its formulas.
protected fn check_formulas() {
    if file_name(this) != "/secure/game" || fault::is_making_do() {
        return;
    }
    let functions = query_functions();
    let own = functions.filter(|function| !function.file.starts_with("/std/"));
    if own.all(|function| function.name == "create_game" && !function.is_private) {
        return;
    }
    let mistake = call_other(FORMULA_TRIALS, "find_misdeclared", own, functions.filter(|function| function.file.starts_with("/std/")))
        ?? try_without_trace(own.map(|function| function.name));
    if mistake != () {
        throw_at(mistake.name, mistake.problem);
    }
}

private fn try_without_trace(names) {
    try {
        atomic(|| { throw #{ tried: try_on_samples(names) }; });
    } catch (outcome) {
        if type_of(outcome) == "map" && "tried" in outcome {
            return outcome.tried;
        }
        // An error that was caught has lost its line, so it is met once more. The refusal undoes that run.
        return try_on_samples(names) ?? #{ name: "create_game", problem: `a formula fails now and then: ${outcome}` };
    }
}

private fn try_on_samples(names) {
    try {
        this.sample_player = clone(SAMPLE_PLAYER);
    } catch {
        // A body that does not load is no fault of the game's file.
    }
    if this.sample_player != () { call_other(FORMULA_TRIALS, "find_wrong_answer", names, this.sample_player) }
}

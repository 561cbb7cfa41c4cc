// The part of /std/game that gives a line to a fault which shows only once `create_game` is over.
// It undoes all that was said and has it said again, and this time the call that is to blame throws.

// #{ culprit, problem }, in that second reading.
static let late_fault = ();

/// For /std/game: runs the function that reads the game's file, and if that fails, runs it again to fail at the right line.
protected fn read_with_blame(read) {
    try {
        atomic(read);
    } catch (fault) {
        this.late_fault = if type_of(fault) == "map" && "culprit" in fault { fault };
        read.call();
    }
}

/// For the checks of /std/game: refuses the file at the call that gave `stand_accused` this culprit, or else at `create_game`.
protected fn accuse(culprit, problem) {
    if this.late_fault == () {
        throw #{ culprit: culprit, problem: problem };
    }
    throw_at("create_game", problem);
}

/// For the setters of /std/game: throws if `accuse` has named this call, as by ["coin", "gold"].
protected fn stand_accused(culprit) {
    if this.late_fault?.culprit == culprit {
        throw this.late_fault.problem;
    }
}

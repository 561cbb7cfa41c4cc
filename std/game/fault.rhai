// For what is wrong in /secure/game through no slip of its own, such as a room that has gone.

/// Refuses this version of the game's file. As the game starts there is no other to go on with, so
/// then the problem is only logged, and the rest of the file takes effect.
fn raise(problem) {
    if call_other(SECURITY, "is_booting_game_file") == true {
        isolate(|| throw problem);
    } else {
        throw problem;
    }
}

// For what is wrong in /secure/game, and yet leaves the rest of it sound, such as a room that has gone.

/// Whether the game is booting on a file that was refused. There is no other version to go on with, so the
/// master has logged the problem, and is trying once more for as much of the file as can be had.
fn is_making_do() {
    load_object(SECURITY).is_making_do_with_game_file() ?? false
}

/// Refuses this version of the game's file, unless the game must make do with it.
fn raise(problem) {
    if !is_making_do() {
        throw problem;
    }
}

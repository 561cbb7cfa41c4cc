// For what is wrong in /secure/game through no slip of its own, such as a room that has gone.

/// Refuses this version of the game's file. At boot there is no other to go on with, so the master
/// logs the problem and tries once more, and then this lets the rest of the file take effect.
fn raise(problem) {
    if !(load_object(SECURITY).is_making_do_with_game_file() ?? false) {
        throw problem;
    }
}

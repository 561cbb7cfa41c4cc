// What kind of game this is. A game says so in /secure/game.rhai, and whatever it
// leaves out is as it is here. `man game` has the whole of it.
//
//     inherit "/std/game";
//
//     fn create_game() {
//         set_game_name("Far Station");
//     }
//
// Facts are given to setters in `create_game`. Formulas and rules are functions to
// override. Each topic is a part in /std/game/, and /std/game/current finds the
// object that is in force.

protected nomask fn create() {
    create_game();
    // Each part checks itself as a whole here.
}

/// Define this to say what kind of game it is.
protected fn create_game() {}

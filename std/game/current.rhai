// Finds the object that says what kind of game this is.
//
//     import "/std/game/current" as game;
//
//     write(game::rules().query_game_name());
//
// Ask each time, and keep no answer: the game's file can change at any moment.

const GAME_FILE = "/secure/game";
const DEFAULTS = "/std/game";

/// The game's own /secure/game, or /std/game if it has none.
fn rules() {
    let own = find_object(GAME_FILE);
    if own != () && inherits(own, DEFAULTS) { own } else { load_object(DEFAULTS) }
}

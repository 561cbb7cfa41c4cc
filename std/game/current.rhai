// Finds the object that says what kind of game this is.
//
//     import "/std/game/current" as game;
//
//     write(game::rules().query_game_name());
//
// `rules()` is the game's own /secure/game, or /std/game if it has none that loads.
// Ask each time, and keep no answer: the game's file can change at any moment.

const DEFAULTS = "/std/game";

// Protected, so that `man rules` stays free for a game's own page. Importers see it all the same.
protected fn rules() {
    // Not a constant, which `check` would call a dead path in a game that has no such file.
    let path = "/secure/game";
    let own = find_object(path);
    if own != () && inherits(own, DEFAULTS) { own } else { load_object(DEFAULTS) }
}

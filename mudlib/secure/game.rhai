// What kind of game this is.

inherit "/std/game";

fn create_game() {}

//! Commands among broken things, among many things, and among things inside things.

mod broken;
mod growth;
mod listed;

use rhaimud::testing::{Connection, Harness};

/// Plays the starter game, in which Ann is the keeper.
fn play(test: impl FnOnce(&mut Harness) + Send) {
    Harness::run(Some(std::path::Path::new(".")), test).unwrap();
}

/// Connects and logs in, making the character if need be. What the game says at login is left to read.
fn log_in(game: &mut Harness, name: &str) -> Connection {
    let player = game.connect();
    game.send(player, name);
    while game.prompt(player).is_some_and(|prompt| prompt != "> ") {
        game.read(player);
        game.send(player, "open sesame");
    }
    player
}

fn answer(game: &mut Harness, player: Connection, line: &str) -> String {
    game.read(player);
    game.send(player, line);
    game.read(player)
}

//! `rhaimud eval`: the game's scripts in a world with no store and no network.

use std::io::Write;

use super::Outcome;
use super::printer::Printer;
use crate::files::{Files, GAME_FILE};
use crate::game::{Clock, Game, random_seed};
use crate::script::Actor;
use crate::settings::Settings;
use crate::store::Contents;
use crate::text::printable;

pub fn run(settings: Settings, files: Files, code: &str) -> Outcome {
    let now = Clock::start().now();
    let mut game = Game::new(settings, files, Contents::default(), now, random_seed())?;
    // The master does not boot here, and the library follows the game's file only once that is loaded.
    if game.host().edition.number > 1 {
        game.try_out(Actor::default(), |host| host.life.load(GAME_FILE.trim_end_matches(".rhai")));
    }
    let result = game.evaluate(code, now);
    let mut out = Printer;
    for (level, text) in &game.outbox.log {
        match level {
            log::Level::Info => writeln!(out, "{}", printable(text))?,
            _ => eprintln!("{}", printable(text)),
        }
    }
    let value = result?;
    Ok(writeln!(out, "{}", printable(value.strip_suffix('\n').unwrap_or(&value)))?)
}

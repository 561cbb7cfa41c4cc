//! `rhaimud eval`: the game's scripts in a world with no store and no network.

use std::io::Write;

use super::Outcome;
use crate::files::Files;
use crate::game::{Clock, Game, random_seed};
use crate::settings::Settings;
use crate::store::Contents;
use crate::text::printable;

pub fn run(settings: Settings, files: Files, code: &str) -> Outcome {
    let now = Clock::start().now();
    let mut game = Game::new(settings, files, Contents::default(), now, random_seed())?;
    let result = game.evaluate(code, now);
    let mut out = std::io::stdout();
    for (level, text) in &game.outbox.log {
        match level {
            log::Level::Info => writeln!(out, "{}", printable(text))?,
            _ => eprintln!("{}", printable(text)),
        }
    }
    let value = result?;
    Ok(writeln!(out, "{}", printable(value.strip_suffix('\n').unwrap_or(&value)))?)
}

//! `rhaimud man`: the manual, outside the game.

use std::io::Write;

use super::Outcome;
use super::printer::Printer;
use crate::files::Files;
use crate::manual::Manual;
use crate::text::{nearest, printable, wrap};

const COLUMNS: usize = 80;

pub fn run(files: &Files, words: &[String], is_search: bool) -> Outcome {
    let manual = Manual::new(files, crate::efuns::all());
    let asked = words.join(" ");
    let text = if is_search {
        let lines = manual.search(&asked);
        if lines.is_empty() {
            return Err(format!("the manual says nothing of `{asked}`").into());
        }
        lines.join("\n") + "\n"
    } else {
        manual.read((!words.is_empty()).then_some(&asked)).ok_or_else(|| {
            // A word that the pages use, such as a command's name, is no slip.
            match nearest(&asked, manual.topics()).filter(|_| manual.search(&asked).is_empty()) {
                Some(topic) => format!("the manual has no topic `{asked}`; did you mean `{topic}`?"),
                None => format!("the manual has no topic `{asked}`; try `rhaimud man -k {asked}`"),
            }
        })?
    };
    Ok(Printer.write_all(wrap(&printable(&text), COLUMNS).as_bytes())?)
}

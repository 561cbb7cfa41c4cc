//! Properties of reading and rewriting a transcript. No game is run.

use super::Replay;
use super::matching::lines_match;
use super::parse::{Step, cases};
use super::stage::text_lines;
use crate::text::printable;

/// A transcript, then `~`, then what the game says to every step. Rewritten, it has the same steps, and passes.
pub fn transcripts(input: &str) {
    let (transcript, said) = input.split_once('~').unwrap_or((input, ""));
    let Ok((first, last_comments)) = cases(transcript) else { return };
    let said = text_lines(&printable(said), "");
    let mut replay = Replay { rewritten: String::new(), differences: Vec::new() };
    first.iter().flatten().for_each(|step| replay.record(step, &said));
    let (second, _) = cases(&(replay.rewritten + last_comments.as_str())).unwrap();
    assert_eq!(actions(&first), actions(&second));
    assert!(second.iter().flatten().all(|step| lines_match(&step.expected, &said)));
}

fn actions(cases: &[Vec<Step>]) -> Vec<Vec<[&str; 3]>> {
    cases
        .iter()
        .map(|steps| steps.iter().map(|step| [&*step.case, &step.action, &step.body]).collect())
        .collect()
}

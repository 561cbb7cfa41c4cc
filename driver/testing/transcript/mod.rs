//! Transcripts: what players type, and what the game must answer. `doc/testing.md` has the format.

#[cfg(fuzzing)]
pub mod fuzzing;
mod matching;
mod parse;
mod stage;

use std::path::Path;

use super::Setup;
use crate::script::{Compiled, on_game_stack};
use crate::text::{Pasted, line_changes};
use parse::{BYTE_ORDER_MARK, Step, indented};

/// The outcome of playing a transcript.
pub struct Replay {
    rewritten: String,
    /// A diff for each wrong answer.
    differences: Vec<String>,
}

impl Replay {
    pub fn passed(&self) -> bool {
        self.differences.is_empty()
    }

    /// The transcript with each wrong answer replaced by what the game said.
    pub fn rewritten(&self) -> &str {
        &self.rewritten
    }

    /// Each step that got a wrong answer, with its line and case. `-` marks what was expected, and
    /// `+` what the game said.
    pub fn diff(&self) -> String {
        self.differences.concat()
    }

    fn record(&mut self, step: &Step, said: &[String]) {
        self.rewritten.push_str(&step.text);
        if matching::lines_match(&step.expected, said) {
            self.rewritten.push_str(&step.expected_text);
            return;
        }
        let corrected = matching::corrected(&step.expected, said);
        self.rewritten.extend(corrected.iter().map(|line| indented(line)));
        let expected: Vec<&str> = step.expected.iter().map(AsRef::as_ref).collect();
        let corrected: Vec<&str> = corrected.iter().map(AsRef::as_ref).collect();
        let changes: String = line_changes(&expected, &corrected)
            .iter()
            .flat_map(|change| change.iter_changes(&expected, &corrected))
            .map(|change| format!("{}{}", change.tag(), indented(change.value())))
            .collect();
        let case = if step.case.is_empty() { String::new() } else { format!(", in \"{}\"", step.case) };
        self.differences.push(format!(
            "line {}{case} (- expected, + actual)\n {}\n{changes}{}\n",
            step.line,
            step.action,
            step.note_on_pasting(said)
        ));
    }
}

/// Plays a transcript against a game folder, or with none against the starter game. An error means
/// that the transcript itself is wrong, and names the line.
pub fn replay(game_folder: Option<&Path>, transcript: &str) -> Result<Replay, String> {
    Setup::open(game_folder)?.replay(transcript)
}

impl Setup {
    pub(crate) fn replay(&self, transcript: &str) -> Result<Replay, String> {
        let mark = if transcript.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let mut replay = Replay { rewritten: mark.to_owned(), differences: Vec::new() };
        let (cases, last_comments) = parse::cases(transcript)?;
        on_game_stack(|| {
            let library = Compiled::of_library();
            cases.iter().try_for_each(|case| {
                let mut harness = self.harness(Some(library.clone()));
                let mut stage = stage::Stage::new(&mut harness, &self.folder);
                case.iter().try_for_each(|step| {
                    let said = stage.perform(step).map_err(|problem| {
                        format!("line {}: {problem}{}", step.line, Pasted::remark_on(&step.action))
                    })?;
                    replay.record(step, &said);
                    Ok::<_, String>(())
                })
            })
        })?;
        replay.rewritten.push_str(&last_comments);
        if transcript.contains("\r\n") {
            replay.rewritten = replay.rewritten.replace('\n', "\r\n");
        }
        Ok(replay)
    }
}

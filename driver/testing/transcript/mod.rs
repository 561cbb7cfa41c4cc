//! Transcripts: what players type, and what the game must answer. `doc/testing.md` has the format.

mod matching;
mod parse;
mod stage;

use std::path::Path;

use super::Harness;

/// The outcome of playing a transcript.
pub struct Replay {
    expected: String,
    actual: String,
}

impl Replay {
    pub fn passed(&self) -> bool {
        self.expected == self.actual
    }

    /// The transcript with each wrong answer replaced by what the game said.
    pub fn rewritten(&self) -> &str {
        &self.actual
    }

    /// A unified diff from what was expected to what happened.
    pub fn diff(&self) -> String {
        similar::TextDiff::from_lines(&self.expected, &self.actual)
            .unified_diff()
            .header("expected", "actual")
            .to_string()
    }
}

/// Plays a transcript against a game folder, or with none against the starter game. An error means
/// that the transcript itself is wrong, and names the line.
pub fn replay(game_folder: Option<&Path>, transcript: &str) -> Result<Replay, String> {
    let mut replay = Replay { expected: String::new(), actual: String::new() };
    for case in parse::cases(transcript)? {
        Harness::run(game_folder, |harness| {
            let mut stage = stage::Stage::new(harness, game_folder.unwrap_or(Path::new(".")));
            for step in &case {
                let said = stage.perform(step).map_err(|problem| format!("line {}: {problem}", step.line))?;
                let as_written = step.answer(&step.expected);
                let is_right = matching::lines_match(&step.expected, &said);
                replay.actual.extend(
                    [&step.text, &if is_right { as_written.clone() } else { step.answer(&said) }]
                        .map(String::as_str),
                );
                replay.expected.extend([step.text.as_str(), &as_written]);
            }
            Ok::<_, String>(())
        })??;
    }
    Ok(replay)
}

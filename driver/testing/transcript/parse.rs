//! Splits a transcript into cases and steps.

use crate::text::Pasted;

pub const BYTE_ORDER_MARK: &str = "\u{feff}";
const INDENT: &str = "    ";

#[derive(Default)]
pub struct Step {
    pub line: usize,
    /// The title of its case.
    pub case: String,
    /// The step as written, with the comments before it and without its answer.
    pub text: String,
    pub action: String,
    /// The `|` lines under it.
    pub body: String,
    pub expected: Vec<String>,
    /// The answer as written.
    pub expected_text: String,
}

impl Step {
    /// A line for the foot of a diff, since the cause of a wrong answer may not be seen in it.
    pub fn note_on_pasting(&self, said: &[String]) -> String {
        let lacking = |lines: &[String], others: &[String]| {
            let mut all = lines.iter().flat_map(|line| Pasted::all_in(line));
            all.find(|(_, it)| !others.iter().any(|line| line.contains(it.character))).map(|(_, it)| it)
        };
        let places = [
            ("the step", lacking(std::slice::from_ref(&self.action), &[])),
            ("the expected answer", lacking(&self.expected, said)),
            ("the actual answer", lacking(said, &self.expected).filter(|it| it.is_blank())),
        ];
        places.iter().filter_map(|(place, it)| Some(format!("note: {place} has {}\n", (*it)?))).collect()
    }
}

pub fn indented(line: &str) -> String {
    format!("{INDENT}{line}\n")
}

/// The steps of each case, and the comments that follow the last.
pub fn cases(transcript: &str) -> Result<(Vec<Vec<Step>>, String), String> {
    let mut cases = vec![Vec::<Step>::new()];
    let (mut title, mut comments) = ("", String::new());
    for (line, number) in transcript.trim_start_matches(BYTE_ORDER_MARK).lines().map(str::trim_end).zip(1..) {
        if line.contains('\r') {
            return Err(format!("line {number} has a lone carriage return; end lines with LF or CRLF"));
        }
        if line.contains('\0') {
            return Err(format!("line {number} has a zero byte, as UTF-16 would; save the file as UTF-8"));
        }
        if line.starts_with("==") {
            title = line.trim_matches('=').trim();
            cases.push(Vec::new());
        }
        let steps = cases.last_mut().expect("there is always a case");
        if line.is_empty() || line.starts_with(['#', '=']) {
            comments.extend([line, "\n"]);
        } else if line.starts_with(|first: char| first == '|' || first.is_whitespace()) {
            let step = (steps.last_mut()).ok_or_else(|| {
                format!(
                    "line {number}: no step comes before this line; a step is not indented{}",
                    Pasted::remark_on(line)
                )
            })?;
            match line.strip_prefix('|') {
                Some(code) => {
                    step.body.extend([code.strip_prefix(' ').unwrap_or(code), "\n"]);
                    step.text.extend([std::mem::take(&mut comments).as_str(), line, "\n"]);
                }
                None => {
                    step.expected.push(unindented(line));
                    step.expected_text.extend([line, "\n"]);
                }
            }
        } else {
            let text = format!("{}{line}\n", std::mem::take(&mut comments));
            let (case, action) = (title.to_owned(), line.to_owned());
            steps.push(Step { line: number, case, text, action, ..Step::default() });
        }
    }
    cases.retain(|steps| !steps.is_empty());
    if cases.is_empty() { Err("it has no steps".to_owned()) } else { Ok((cases, comments)) }
}

/// Tabs that indent count as four spaces each. After four spaces, the rest is the game's own.
fn unindented(line: &str) -> String {
    let after_tabs = line.trim_start_matches('\t');
    let spaced = INDENT.repeat(line.len() - after_tabs.len()) + after_tabs;
    spaced.strip_prefix(INDENT).unwrap_or(spaced.trim_start()).to_owned()
}

//! Splits a transcript into cases and steps.

const INDENT: &str = "    ";

#[derive(Default)]
pub struct Step {
    pub line: usize,
    /// The step as written, with the comments before it and without its answer.
    pub text: String,
    /// Empty for comments that no step follows.
    pub action: String,
    /// The `|` lines under it.
    pub body: String,
    pub expected: Vec<String>,
}

impl Step {
    pub fn answer(&self, lines: &[String]) -> String {
        lines.iter().map(|line| format!("{INDENT}{line}\n")).collect()
    }
}

pub fn cases(transcript: &str) -> Result<Vec<Vec<Step>>, String> {
    let mut cases = vec![Vec::<Step>::new()];
    let mut comments = String::new();
    for (line, number) in transcript.trim_start_matches('\u{feff}').lines().map(str::trim_end).zip(1..) {
        if line.starts_with("==") {
            cases.push(Vec::new());
        }
        let steps = cases.last_mut().expect("there is always a case");
        if line.is_empty() || line.starts_with(['#', '=']) {
            comments.extend([line, "\n"]);
        } else if line.starts_with([' ', '\t', '|']) {
            let step = steps.last_mut().ok_or(format!("line {number}: no step comes before this line"))?;
            match line.strip_prefix('|') {
                Some(code) => {
                    step.body.extend([code.strip_prefix(' ').unwrap_or(code), "\n"]);
                    step.text.extend([std::mem::take(&mut comments).as_str(), line, "\n"]);
                }
                None => step.expected.push(line.strip_prefix(INDENT).unwrap_or(line.trim_start()).to_owned()),
            }
        } else {
            let text = format!("{}{line}\n", std::mem::take(&mut comments));
            steps.push(Step { line: number, text, action: line.to_owned(), ..Step::default() });
        }
    }
    if cases.iter().all(Vec::is_empty) {
        return Err("it has no steps".to_owned());
    }
    cases.push(vec![Step { text: comments, ..Step::default() }]);
    Ok(cases)
}

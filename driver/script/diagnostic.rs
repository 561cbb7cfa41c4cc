//! A message about a place in a script, shown with its source line and a caret.

use std::fmt;
use std::rc::Rc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use rhai::{ImmutableString, Position};

pub struct Source {
    /// The in-game path, without a suffix.
    pub path: ImmutableString,
    pub text: String,
}

#[derive(Clone)]
pub struct Diagnostic {
    pub is_error: bool,
    pub message: String,
    pub help: Option<String>,
    pub place: Option<(Rc<Source>, Position)>,
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Self {
        Self { is_error: true, message: message.into(), help: None, place: None }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { is_error: false, ..Self::error(message) }
    }

    pub fn at(self, source: &Rc<Source>, position: Position) -> Self {
        Self { place: Some((source.clone(), position)), ..self }
    }

    pub fn help(self, help: impl Into<Option<String>>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn cure(self, help: &str) -> Self {
        self.help(help.to_owned())
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = if self.is_error { Level::ERROR } else { Level::WARNING };
        let mut group = annotate_snippets::Group::with_title(level.primary_title(&self.message));
        if let Some((source, position)) = &self.place {
            let number = position.line().unwrap_or(1).min(source.text.lines().count()).max(1);
            let line = source.text.lines().nth(number - 1).unwrap_or_default();
            let span = word_at(line, position.position().unwrap_or(1));
            let snippet = Snippet::source(line).line_start(number).path(format!("{}.rhai", source.path));
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        out.write_str(&Renderer::plain().render(&[group]))
    }
}

/// The bytes of the word, or else the one character, that starts at a column.
fn word_at(line: &str, column: usize) -> std::ops::Range<usize> {
    let start = line.char_indices().nth(column.saturating_sub(1)).map_or(line.len(), |(at, _)| at);
    let rest = &line[start..];
    let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
    start..start + word.max(rest.chars().next().map_or(0, char::len_utf8))
}

pub fn render_all(diagnostics: &[Diagnostic]) -> String {
    const SHOWN: usize = 20;
    let mut parts: Vec<String> = diagnostics.iter().take(SHOWN).map(ToString::to_string).collect();
    if diagnostics.len() > SHOWN {
        parts.push(format!("... and {} more", diagnostics.len() - SHOWN));
    }
    parts.join("\n")
}

//! A message about a place in a script, shown with its source line and a caret.

use std::fmt;
use std::ops::Range;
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
    /// How many characters it is about, if not just the word at its place.
    pub width: Option<usize>,
}

/// The line that a diagnostic is about.
pub struct Excerpt<'a> {
    /// Counted from 1.
    pub number: usize,
    pub line: &'a str,
    /// In bytes.
    pub span: Range<usize>,
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Self {
        Self { is_error: true, message: message.into(), help: None, place: None, width: None }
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

    pub fn file(&self) -> Option<&ImmutableString> {
        self.place.as_ref().map(|(source, _)| &source.path)
    }

    pub fn excerpt(&self) -> Option<Excerpt<'_>> {
        self.place.as_ref().map(|(source, position)| source.excerpt(*position, self.width))
    }

    /// As `to_string`, with another name for its file.
    pub fn render(&self, file: &str) -> String {
        let level = if self.is_error { Level::ERROR } else { Level::WARNING };
        let mut group = annotate_snippets::Group::with_title(level.primary_title(&self.message));
        if let Some(Excerpt { number, line, span }) = self.excerpt() {
            let snippet = Snippet::source(line).line_start(number).path(file);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        Renderer::plain().render(&[group])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.render(&self.file().map(|path| format!("{path}.rhai")).unwrap_or_default()))
    }
}

impl Source {
    /// That many characters from a position, or else the word or the one character there.
    pub fn excerpt(&self, position: Position, width: Option<usize>) -> Excerpt<'_> {
        let lines = (1..=position.line().unwrap_or(1)).zip(self.text.lines());
        let (number, line) = lines.last().unwrap_or((1, ""));
        let skip = |text: &str, count| text.char_indices().nth(count).map_or(text.len(), |(at, _)| at);
        let start = skip(line, position.position().unwrap_or(1) - 1);
        let rest = &line[start..];
        let word = || rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_').count().max(1);
        Excerpt { number, line, span: start..start + skip(rest, width.unwrap_or_else(word)) }
    }
}

pub fn render_all(diagnostics: &[Diagnostic]) -> String {
    const SHOWN: usize = 20;
    let mut parts: Vec<String> = diagnostics.iter().take(SHOWN).map(ToString::to_string).collect();
    if diagnostics.len() > SHOWN {
        parts.push(format!("... and {} more", diagnostics.len() - SHOWN));
    }
    parts.join("\n")
}

//! A message about a place in a script, shown with its source line and a caret.

use std::fmt;
use std::rc::Rc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use rhai::{ImmutableString, Position};

use super::source::{Excerpt, Source};

#[derive(Clone)]
pub struct Diagnostic {
    pub is_error: bool,
    pub message: String,
    pub help: Option<String>,
    pub place: Option<(Rc<Source>, Position)>,
    /// How many characters it is about, if not just the word at its place.
    pub width: Option<usize>,
    pub fix: Option<Box<Fix>>,
}

/// An edit that mends the fault: that many characters give way to the text.
#[derive(Clone)]
pub struct Fix {
    pub at: Position,
    pub width: usize,
    pub text: String,
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Self {
        Self { is_error: true, message: message.into(), help: None, place: None, width: None, fix: None }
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

    pub fn fix(self, at: Position, width: usize, text: impl Into<String>) -> Self {
        Self { fix: Some(Box::new(Fix { at, width, text: text.into() })), ..self }
    }

    /// Whether it is a warning that a comment has silenced.
    pub fn is_allowed(&self) -> bool {
        !self.is_error && self.place.as_ref().is_some_and(|(source, at)| source.allows(*at))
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

pub fn render_all(diagnostics: &[Diagnostic]) -> String {
    const SHOWN: usize = 20;
    let mut parts: Vec<String> = diagnostics.iter().take(SHOWN).map(ToString::to_string).collect();
    if diagnostics.len() > SHOWN {
        parts.push(format!("... and {} more", diagnostics.len() - SHOWN));
    }
    parts.join("\n")
}

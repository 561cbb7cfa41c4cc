//! What went wrong, as data until someone is to read it.

use std::fmt;

use rhai::{Dynamic, EvalAltResult, Map};

use super::diagnostic::{Diagnostic, render_all};
use super::failure::{Cause, Failure, TracedCall};
use super::source::{is_command, is_library, is_wizards_command};
use super::syntax::hints::{CONDITION_CURE, plain_types};
use super::value::text_of;

const CALLS_SHOWN: usize = 12;
const LONGEST_MESSAGE: usize = 20_000;

#[derive(Clone, Default)]
pub struct Report {
    /// What the driver has to say, before any error.
    lead: String,
    /// The error goes on the lead's sentence.
    is_reason: bool,
    /// At the place where it was raised.
    pub(super) error: Option<Box<Diagnostic>>,
    /// Those of a file that does not load.
    pub(super) faults: Vec<Diagnostic>,
    /// Innermost first.
    pub(super) calls: Vec<TracedCall>,
    /// The message's later lines.
    details: String,
}

impl Report {
    pub fn of(failure: &Failure) -> Self {
        let mut report = Self { calls: failure.trace().to_vec(), ..Self::default() };
        let (message, help) = match failure.cause() {
            Cause::Faults(faults) => return Self { faults: faults.clone(), ..report },
            Cause::Unloadable(path, faults) => {
                // The fault is in the file, and not in the line or the command that needed it.
                let command = report.calls.iter().position(|call| is_wizards_command(&call.source.path));
                report.calls.truncate(command.unwrap_or(usize::MAX));
                let error = Some(Diagnostic::error(format!("{path} does not load")).into());
                return Self { error, faults: faults.clone(), ..report };
            }
            Cause::Message(message) | Cause::Exhausted(message) => (message.clone(), None),
            Cause::Thrown(value) => (text_of(value), None),
            Cause::Rhai(error) => wording(error),
        };
        let message = &message[..message.floor_char_boundary(LONGEST_MESSAGE)];
        let (title, details) = message.split_once('\n').unwrap_or((message, ""));
        // A script may pass on a report that it was given as text.
        let mut error =
            Diagnostic::error(title.strip_prefix("error: ").unwrap_or(title)).help(help.map(String::from));
        error.place = report.calls.first().map(|call| (call.source.clone(), call.at));
        Self { error: Some(error.into()), details: details.trim_end().to_owned(), ..report }
    }

    /// Puts words before it.
    pub fn after(self, words: impl fmt::Display) -> Self {
        Self { lead: format!("{words}{}", self.lead), ..self }
    }

    /// The same, and the error is not called one.
    pub fn explaining(self, words: impl fmt::Display) -> Self {
        Self { is_reason: true, ..self.after(words) }
    }

    /// The error alone. One in the library is moved to the line that called it, unless that is only a command's.
    pub fn diagnostic(&self) -> Diagnostic {
        let error = self.diagnostics().next();
        let error = error.cloned().unwrap_or_else(|| Diagnostic::error(&self.lead));
        match self.calls.iter().find(|call| !is_library(&call.source.path)) {
            Some(call) if !is_command(&call.source.path) => error.at(&call.source, call.at),
            _ => error,
        }
    }

    /// The scripts that it concerns, innermost first: one whose name it begins with, and those that it points into.
    pub fn files(&self) -> Vec<String> {
        let openings =
            [self.lead.as_str()].into_iter().chain(self.diagnostics().map(|it| it.message.as_str()));
        let named = openings.filter_map(|opening| Some(opening.split_once(".rhai")?.0));
        let named = named.filter(|path| crate::files::resolve(path, "/").is_ok_and(|plain| plain == *path));
        let shown = self.shown_error();
        let placed = shown.iter().chain(&self.faults).filter_map(|it| Some(it.file()?.as_str()));
        let called =
            self.calls.iter().flat_map(|call| [call.source.path.as_str(), call.object.path.as_str()]);
        let mut files = Vec::new();
        for file in named.chain(placed).chain(called).map(|path| format!("{path}.rhai")) {
            if !files.contains(&file) {
                files.push(file);
            }
        }
        files
    }

    /// Whether the two would read alike.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&TracedCall, &TracedCall)| a.object == b.object && a.at == b.at;
        self.lead == other.lead
            && self.diagnostics().map(|it| &it.message).eq(other.diagnostics().map(|it| &it.message))
            && self.calls.len() == other.calls.len()
            && self.calls.iter().zip(&other.calls).all(is_same)
    }

    fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.error.as_deref().into_iter().chain(&self.faults)
    }

    fn shown_error(&self) -> Option<Diagnostic> {
        self.error
            .as_deref()
            .map(|error| if self.faults.is_empty() { self.diagnostic() } else { error.clone() })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faults = (!self.faults.is_empty()).then(|| render_all(&self.faults));
        let parts: Vec<_> =
            self.shown_error().map(|error| error.to_string()).into_iter().chain(faults).collect();
        let parts = parts.join("\n");
        write!(
            out,
            "{}{}",
            self.lead,
            parts.strip_prefix("error: ").filter(|_| self.is_reason).unwrap_or(&parts)
        )?;
        for (depth, TracedCall { function, source, object, at }) in self.calls.iter().enumerate() {
            if depth < CALLS_SHOWN / 2 || self.calls.len() - depth <= CALLS_SHOWN / 2 {
                write!(out, "\n  in {function} at {}.rhai:{}", source.path, at.line().unwrap_or(0))?;
                if object.name() != source.path {
                    write!(out, " ({})", object.name())?;
                }
            } else if depth == CALLS_SHOWN / 2 {
                write!(out, "\n  ... {} more calls", self.calls.len() - CALLS_SHOWN)?;
            }
        }
        if self.details.is_empty() { Ok(()) } else { write!(out, "\n{}", self.details) }
    }
}

impl From<String> for Report {
    fn from(lead: String) -> Self {
        Self { lead, ..Self::default() }
    }
}

impl From<Diagnostic> for Report {
    fn from(fault: Diagnostic) -> Self {
        Self { faults: vec![fault], ..Self::default() }
    }
}

impl From<Report> for String {
    fn from(report: Report) -> Self {
        report.to_string()
    }
}

/// What `catch` receives. One of Rhai's errors is the map that Rhai would make of it.
pub fn caught(failure: &Failure) -> Dynamic {
    let error = match failure.cause() {
        Cause::Message(message) | Cause::Exhausted(message) => return message.into(),
        Cause::Thrown(value) => return value.clone(),
        Cause::Unloadable(path, faults) => {
            return format!("{path} does not load\n{}", render_all(faults)).into();
        }
        Cause::Faults(faults) => return render_all(faults).into(),
        Cause::Rhai(error) => error,
    };
    let (at, kind) = (failure.position(), format!("{error:?}"));
    let number = |number: Option<usize>| Dynamic::from_int(number.unwrap_or(0) as i64);
    let mut fields = vec![
        ("message", error.to_string().into()),
        ("error", kind.split('(').next().unwrap_or_default().into()),
        ("line", number(at.line())),
        ("position", number(at.position())),
    ];
    match error {
        EvalAltResult::ErrorFunctionNotFound(function, _) => fields.push(("function", function.into())),
        EvalAltResult::ErrorMismatchDataType(requested, actual, _) => {
            fields.extend([("requested", requested.into()), ("actual", actual.into())]);
        }
        EvalAltResult::ErrorArrayBounds(length, index, _)
        | EvalAltResult::ErrorStringBounds(length, index, _)
        | EvalAltResult::ErrorBitFieldBounds(length, index, _) => {
            fields.extend([("length", number(Some(*length))), ("index", (*index).into())]);
        }
        EvalAltResult::ErrorIndexingType(kind, _) => fields.push(("type", kind.into())),
        _ => {}
    }
    let mut map = Map::new();
    map.extend(fields.into_iter().map(|(key, value)| (key.into(), value)));
    map.into()
}

fn wording(error: &EvalAltResult) -> (String, Option<&'static str>) {
    match error {
        EvalAltResult::ErrorMismatchDataType(wanted, found, _) if wanted == "bool" => {
            (format!("a condition must be true or false, not {}", plain_types(found)), Some(CONDITION_CURE))
        }
        EvalAltResult::ErrorFor(_) => (
            "`for` goes over an array, a range, a string or a mapping, and this is none".to_owned(),
            Some("for a map write `map.keys()`; for what may be () write `list ?? []`"),
        ),
        EvalAltResult::ErrorFunctionNotFound(signature, _) => {
            let signature = plain_types(signature);
            let (name, types) = signature.split_once(' ').unwrap_or((&signature, "()"));
            let help = match name {
                "!" => Some("`!` takes only true or false; write `x == ()` or `x == 0`, or `!(x ?? false)`"),
                _ => types.contains("()").then_some(
                    "() is what a missing function, property or object gives; `??` supplies a default",
                ),
            };
            (format!("`{name}` does not work on {types}"), help)
        }
        other => (plain_types(&other.to_string()), None),
    }
}

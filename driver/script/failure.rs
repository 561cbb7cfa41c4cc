//! Errors at run time: raising one, tracing it outwards and putting it into words.

use std::fmt::Write;
use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult, Position};

use super::diagnostic::Diagnostic;
use super::loader::DOES_NOT_LOAD;
use super::program::Function;
use super::{Host, is_library, is_wizards_command, text_of};
use crate::world::Obj;

pub type Failure = Box<EvalAltResult>;
pub type Fallible<T> = Result<T, Failure>;

pub(super) const CONDITION_CURE: &str =
    "compare it (`count > 0`, `ob != ()`), or give it a default: `if ob.is_magic() ?? false`";
const CALLS_SHOWN: usize = 12;
const LONGEST_MESSAGE: usize = 20_000;

/// An error that `catch` receives as its text. Lines after the first are shown below the source.
pub fn fail<T>(message: impl Into<String>) -> Fallible<T> {
    Err(EvalAltResult::ErrorRuntime(message.into().into(), Position::NONE).into())
}

/// The cure for LPC's habit of passing a function's name as a string.
pub(super) fn how_to_name_a_function(given: &str) -> String {
    let name = if rhai::is_valid_function_name(given) { given } else { "f" };
    format!("write `{name}` without quotes, or a closure such as `|| {name}()`")
}

pub(super) struct TracedCall {
    pub function: Rc<Function>,
    pub object: Obj,
    pub position: Position,
}

impl Host {
    /// The message, the source line and the chain of calls. It uses up the trace.
    pub fn explain(&self, failure: &Failure) -> String {
        let mut trace = self.trace.take();
        let (mut diagnostic, mut details) = summary(failure, &trace);
        self.note_failure(&diagnostic, &trace);
        let mut text = if diagnostic.message.ends_with(DOES_NOT_LOAD) && !details.is_empty() {
            // The fault is in the file, and not in the line or the command that needed it.
            let command = trace.iter().position(|call| is_wizards_command(&call.function.source.path));
            trace.truncate(command.unwrap_or(trace.len()));
            diagnostic.place = None;
            format!("{diagnostic}\n{}", std::mem::take(&mut details))
        } else {
            at_wizards_line(diagnostic, &trace).to_string()
        };
        for (depth, call) in trace.iter().enumerate() {
            let outer_calls = trace.len() - depth;
            if depth < CALLS_SHOWN / 2 || outer_calls <= CALLS_SHOWN / 2 {
                let Function { name, source, .. } = &*call.function;
                let line = call.position.line().unwrap_or(0);
                let _ = write!(text, "\n  in {name} at {}.rhai:{line}", source.path);
                if call.object.name() != source.path {
                    let _ = write!(text, " ({})", call.object.name());
                }
            } else if depth == CALLS_SHOWN / 2 {
                let _ = write!(text, "\n  ... {} more calls", trace.len() - CALLS_SHOWN);
            }
        }
        if !details.is_empty() {
            let _ = write!(text, "\n{details}");
        }
        text
    }

    /// The message and the source line alone. It uses up the trace.
    pub fn diagnose(&self, failure: &Failure) -> Diagnostic {
        let trace = self.trace.take();
        at_wizards_line(summary(failure, &trace).0, &trace)
    }

    /// Fails at a handler's function, which has already returned.
    pub fn fail_at<T>(&self, handler: &Dynamic, message: String) -> Fallible<T> {
        let traced = self.function_behind(handler).map(|(object, function)| TracedCall {
            position: function.position,
            function,
            object,
        });
        self.trace.borrow_mut().extend(traced);
        fail(message)
    }

    /// Warns of a handler, at its function.
    pub fn warn_at(&self, handler: &Dynamic, mut warning: Diagnostic) {
        warning.place =
            self.function_behind(handler).map(|(_, function)| (function.source.clone(), function.position));
        self.notice(log::Level::Warn, warning.to_string());
    }
}

/// Moves an error in the library to the line that called it, unless that is only a command's.
fn at_wizards_line(diagnostic: Diagnostic, trace: &[TracedCall]) -> Diagnostic {
    match trace.iter().find(|call| !is_library(&call.function.source.path)) {
        Some(call) if !call.function.source.path.starts_with("/cmd/") => {
            diagnostic.at(&call.function.source, call.position)
        }
        _ => diagnostic,
    }
}

/// The message's first line at its place, and its other lines.
fn summary(failure: &Failure, trace: &[TracedCall]) -> (Diagnostic, String) {
    let (message, help) = wording(failure.unwrap_inner());
    let message = &message[..message.floor_char_boundary(LONGEST_MESSAGE)];
    let (title, details) = message.split_once('\n').unwrap_or((message, ""));
    // A failed reload's message is a report already.
    let title = title.strip_prefix("error: ").unwrap_or(title);
    let mut diagnostic = Diagnostic::error(title).help(help.map(str::to_owned));
    diagnostic.place = trace.first().map(|call| (call.function.source.clone(), call.position));
    (diagnostic, details.trim_end().to_owned())
}

fn wording(error: &EvalAltResult) -> (String, Option<&'static str>) {
    match error {
        EvalAltResult::ErrorRuntime(value, _) | EvalAltResult::ErrorTerminated(value, _) => {
            (text_of(value), None)
        }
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
        other => {
            let text = other.to_string();
            let bare = text.rsplit_once(" (line ").map_or(text.as_str(), |(bare, _)| bare);
            (plain_types(bare), None)
        }
    }
}

/// Rhai's names for types, in the words of the manual.
pub(super) fn plain_types(text: &str) -> String {
    text.replace("&str | ImmutableString | String", "string")
        .replace("i64", "integer")
        .replace("f64", "float")
}

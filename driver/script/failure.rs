//! An error at run time, on its way out through the calls.

use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult, ImmutableString, Position};

use super::diagnostic::Diagnostic;
use super::source::Source;
use crate::world::Obj;

pub type Fallible<T> = Result<T, Failure>;

pub struct Failure(Box<Details>);

struct Details {
    cause: Cause,
    /// In the function that it has yet to leave.
    at: Position,
    trace: Vec<TracedCall>,
}

pub enum Cause {
    /// The driver's own words. Lines after the first are shown below the source.
    Message(String),
    Thrown(Dynamic),
    Rhai(EvalAltResult),
    /// The budget is spent, which no script can catch.
    Exhausted(String),
    /// A script needed a file that has these faults.
    Unloadable(ImmutableString, Vec<Diagnostic>),
    /// The driver was asked to compile files that have these faults.
    Faults(Vec<Diagnostic>),
}

#[derive(Clone)]
pub struct TracedCall {
    pub function: ImmutableString,
    pub source: Rc<Source>,
    pub object: Obj,
    pub at: Position,
}

/// An error that `catch` receives as its text.
#[cold]
pub fn fail<T>(message: impl Into<String>) -> Fallible<T> {
    Err(Cause::Message(message.into()).into())
}

impl Failure {
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    pub fn position(&self) -> Position {
        self.0.at
    }

    /// The calls that it has left, innermost first.
    pub fn trace(&self) -> &[TracedCall] {
        &self.0.trace
    }

    /// Gives it a position, unless it has one.
    #[cold]
    pub fn at(mut self, at: Position) -> Self {
        if self.0.at.is_none() {
            self.0.at = at;
        }
        self
    }

    /// The same error, raised anew.
    pub fn again(mut self, at: Position) -> Self {
        (self.0.at, self.0.trace) = (at, Vec::new());
        self
    }

    /// Notes that it leaves a function, at the function's own position if it has none.
    #[cold]
    pub fn leaving(mut self, call: TracedCall) -> Self {
        let at = std::mem::replace(&mut self.0.at, Position::NONE);
        self.0.trace.push(TracedCall { at: if at.is_none() { call.at } else { at }, ..call });
        self
    }

    pub fn is_catchable(&self) -> bool {
        match self.cause() {
            Cause::Exhausted(_) => false,
            Cause::Rhai(error) => error.is_catchable(),
            _ => true,
        }
    }
}

impl From<Cause> for Failure {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self(Box::new(Details { cause, at: Position::NONE, trace: Vec::new() }))
    }
}

/// Rhai's position is dropped, since it is never one in a script.
impl From<EvalAltResult> for Failure {
    #[cold]
    fn from(mut error: EvalAltResult) -> Self {
        error.clear_position();
        match error {
            EvalAltResult::ErrorRuntime(value, _) => Cause::Thrown(value),
            other => Cause::Rhai(other),
        }
        .into()
    }
}

impl From<Box<EvalAltResult>> for Failure {
    fn from(error: Box<EvalAltResult>) -> Self {
        (*error).into()
    }
}

//! Putting a [`Question`] to a thing, and checking its answer.

use std::cell::RefCell;

use rhai::{Array, Dynamic};

use super::context::Window;
use crate::script::budget::Budget;
use crate::script::failure::{Fallible, fail};
use crate::script::name::Name;
use crate::script::question::{Question, Shape, StandIn};
use crate::script::tasks::Tasks;
use crate::script::value::{Value, type_name, weight};
use crate::world::Obj;

const LONGEST_PHRASE: usize = 2_000;
/// In bytes. It is well below the unsent output at which a reader's link is closed.
const LARGEST_ANSWER: usize = 256 << 10;
/// Small enough for thousands to be added up.
const LARGEST_NUMBER: f64 = 1e15;
/// The depth of calls that is given back for each container that a question goes down through.
const CALLS_PER_CONTAINER: usize = 8;

/// The questions that are being answered, outermost first.
#[derive(Default)]
pub struct Questions(RefCell<Vec<Open>>);

struct Open {
    name: Name,
    asked: Obj,
    depth: usize,
}

pub struct Asking<'a> {
    pub tasks: &'a Tasks,
    pub budget: &'a Budget,
    pub ob: &'a Obj,
    pub question: &'a Question,
    /// Of the calls around it.
    pub depth: usize,
}

impl Questions {
    /// A panic may have left some open.
    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }

    /// A failure or a bad answer is reported, and gives the stand-in.
    #[inline]
    pub fn ask(
        &self,
        asking: Asking,
        args: Window,
        call: impl FnOnce(Window) -> Fallible<Value>,
    ) -> Fallible<Value> {
        let Asking { tasks, budget, ob, question, depth } = asking;
        let (shape, stand_in) = match args.registers[..args.count].first() {
            Some(Value::Text(property)) => question.terms(property),
            _ => question.terms(""),
        };
        let checked = || check(ob, question, shape, call(args)?);
        let mut open = self.0.borrow_mut();
        let same = open.iter().rfind(|outer| outer.name == question.name);
        let descent = same.map(|outer| (ob.holders().any(|holder| holder == outer.asked), outer.depth));
        open.push(Open { name: question.name, asked: ob.clone(), depth });
        drop(open);
        let answer = match descent {
            // It may be going round in a circle, which must end the outer question too. With a
            // budget to each, things that describe each other would take exponential time.
            Some((false, _)) => tasks.isolate(checked),
            _ => {
                let calls =
                    descent.map_or(0, |(_, outer)| depth.saturating_sub(outer).min(CALLS_PER_CONTAINER));
                budget.with_more_depth(calls, || tasks.contain(checked))
            }
        };
        self.0.borrow_mut().pop();
        Ok(answer?.unwrap_or_else(|| value_of(stand_in)))
    }
}

fn check(ob: &Obj, question: &Question, shape: Shape, answer: Value) -> Fallible<Value> {
    match objection(shape, &answer) {
        None => Ok(answer),
        // For these, the library takes `()` to mean "none" or "as usual".
        Some(_) if answer.is_nothing() => Ok(match question.stand_in {
            StandIn::Truth(true) => Value::Unit,
            stand_in => value_of(stand_in),
        }),
        Some(wanted) => {
            let (word, given) = (question.word, answer.with_dynamic(type_name));
            fail(format!("{}.rhai: `{word}` of {} gave {given}; give {wanted}", ob.path, ob.name()))
        }
    }
}

/// What was wanted, if the answer is not that.
fn objection(shape: Shape, answer: &Value) -> Option<&'static str> {
    let is_text = |longest| matches!(answer, Value::Text(text) if text.len() <= longest);
    let is_small = || match answer {
        Value::Text(text) => text.len() < LARGEST_ANSWER,
        other => !other.has_parts() || other.with_dynamic(weight) <= LARGEST_ANSWER,
    };
    let (fits, wanted) = match shape {
        Shape::Phrase => (is_text(LONGEST_PHRASE), "a string of at most 2,000 bytes"),
        Shape::Text => (is_text(LARGEST_ANSWER), "a string of at most 256 KiB"),
        Shape::Truth => (matches!(answer, Value::Bool(_)), "true or false"),
        Shape::Number => {
            let number = if let Value::Float(float) = answer {
                Some(*float)
            } else {
                answer.as_int().map(|int| int as f64)
            };
            (number.is_some_and(|number| number.abs() <= LARGEST_NUMBER), "a number of at most 15 digits")
        }
        Shape::Words => (answer.with_dynamic(Dynamic::is_array) && is_small(), "an array of at most 256 KiB"),
        Shape::Things => {
            let is_thing = |item: &Dynamic| item.is_unit() || item.is::<Obj>();
            let are_things = |answer: &Dynamic| {
                answer.read_lock::<Array>().is_some_and(|items| items.iter().all(is_thing))
            };
            (answer.with_dynamic(are_things) && is_small(), "an array of objects")
        }
        Shape::Property | Shape::Any => (is_small(), "a value of at most 256 KiB"),
    };
    (!fits).then_some(wanted)
}

fn value_of(stand_in: StandIn) -> Value {
    match stand_in {
        StandIn::Nothing => Value::Unit,
        StandIn::Text(text) => Value::Text(text.into()),
        StandIn::Truth(truth) => Value::Bool(truth),
        StandIn::Zero => Value::Int(0),
        StandIn::Empty => Array::new().into(),
    }
}

//! What the library asks of things that merely happen to be there. Each question is a bystander
//! hook whose answer is checked, so that one broken thing spoils no list, load or room.

use std::cell::RefCell;

use rhai::{Array, Dynamic};

use super::{Fallible, Host, Name, fail, type_name, weight};
use crate::world::Obj;

const LONGEST_PHRASE: usize = 2_000;
/// In bytes. It is well below the unsent output at which a reader's link is closed.
const LARGEST_ANSWER: usize = 256 << 10;
/// Small enough for thousands to be added up.
const LARGEST_NUMBER: f64 = 1e15;
/// The depth of calls that is given back for each container that a question goes down through.
const CALLS_PER_CONTAINER: usize = 8;

pub struct Question {
    word: &'static str,
    name: Name,
    shape: Shape,
    /// Stands in for the answer of a thing that fails.
    stand_in: StandIn,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Phrase,
    Text,
    Truth,
    Number,
    Words,
    Things,
    /// It depends on which property is asked for.
    Property,
    Any,
}

#[derive(Clone, Copy)]
enum StandIn {
    Nothing,
    Text(&'static str),
    Truth(bool),
    Zero,
    Empty,
}

const fn question(word: &'static str, shape: Shape, stand_in: StandIn) -> Question {
    Question { word, name: Name::of(word), shape, stand_in }
}

static QUESTIONS: &[Question] = &[
    Question::DESCRIBE_UNITS,
    Question::NUM_HEAP,
    Question::QUERY_NAMES,
    Question::QUERY_PNAMES,
    Question::QUERY_ADJS,
    question("short", Shape::Phrase, StandIn::Nothing),
    question("plural_short", Shape::Phrase, StandIn::Text("things")),
    question("query_art_name", Shape::Phrase, StandIn::Text("something")),
    question("query_the_name", Shape::Phrase, StandIn::Text("something")),
    question("query_seen_name", Shape::Phrase, StandIn::Text("someone")),
    question("long", Shape::Text, StandIn::Text("You cannot make it out.\n")),
    question("is_listed", Shape::Truth, StandIn::Nothing),
    question("is_visible", Shape::Truth, StandIn::Nothing),
    question("shows_contents", Shape::Truth, StandIn::Nothing),
    question("has_cmd_item", Shape::Truth, StandIn::Nothing),
    question("query_keep", Shape::Truth, StandIn::Truth(true)),
    question("query_prop", Shape::Property, StandIn::Nothing),
    question("query_value", Shape::Number, StandIn::Zero),
    question("query_repair_cost", Shape::Number, StandIn::Nothing),
    question("query_coin_type", Shape::Phrase, StandIn::Nothing),
    question("query_auto_load", Shape::Any, StandIn::Nothing),
    question("query_equipment", Shape::Things, StandIn::Empty),
    question("query_wielded", Shape::Any, StandIn::Nothing),
    question("query_worn", Shape::Any, StandIn::Nothing),
    question("query_held", Shape::Any, StandIn::Nothing),
    question("query_wt", Shape::Number, StandIn::Zero),
    question("query_dt", Shape::Number, StandIn::Zero),
    question("query_hit", Shape::Number, StandIn::Zero),
    question("query_present_pen", Shape::Number, StandIn::Zero),
    question("query_present_ac", Shape::Number, StandIn::Zero),
    question("query_lit", Shape::Truth, StandIn::Truth(false)),
    question("query_time", Shape::Number, StandIn::Zero),
    question("query_open", Shape::Truth, StandIn::Truth(false)),
    question("query_locked", Shape::Truth, StandIn::Truth(true)),
    question("query_key", Shape::Any, StandIn::Nothing),
    question("query_door_id", Shape::Any, StandIn::Nothing),
];

impl Question {
    pub const DESCRIBE_UNITS: Self = question("describe_units", Shape::Phrase, StandIn::Nothing);
    pub const NUM_HEAP: Self = question("num_heap", Shape::Number, StandIn::Nothing);
    pub const QUERY_NAMES: Self = question("query_names", Shape::Words, StandIn::Empty);
    pub const QUERY_PNAMES: Self = question("query_pnames", Shape::Words, StandIn::Empty);
    pub const QUERY_ADJS: Self = question("query_adjs", Shape::Words, StandIn::Empty);

    pub fn named(name: Name) -> Option<&'static Self> {
        QUESTIONS.iter().find(|question| question.name == name)
    }

    /// A property that adds up must be a number, and one that forbids goes on forbidding when it fails.
    fn terms(&self, args: &[Dynamic]) -> (Shape, StandIn) {
        if self.shape != Shape::Property {
            return (self.shape, self.stand_in);
        }
        let property = args.first().and_then(|property| property.as_immutable_string_ref().ok());
        match property.as_ref().map_or("", |property| property.as_str()) {
            "obj_i_weight" | "obj_i_volume" | "obj_i_light" | "obj_i_value" => {
                (Shape::Number, StandIn::Nothing)
            }
            "cont_i_closed" => (Shape::Any, StandIn::Truth(true)),
            other if other.starts_with("obj_m_") => (Shape::Any, StandIn::Truth(true)),
            _ => (Shape::Any, StandIn::Nothing),
        }
    }
}

impl Shape {
    /// What was wanted, if the answer is not that.
    fn objection(self, answer: &Dynamic) -> Option<&'static str> {
        let is_text = |longest| answer.as_immutable_string_ref().is_ok_and(|text| text.len() <= longest);
        let is_small = || weight(answer) <= LARGEST_ANSWER;
        let (fits, wanted) = match self {
            Self::Phrase => (is_text(LONGEST_PHRASE), "a string of at most 2,000 bytes"),
            Self::Text => (is_text(LARGEST_ANSWER), "a string of at most 256 KiB"),
            Self::Truth => (answer.is_bool(), "true or false"),
            Self::Number => {
                let number = answer.as_int().map(|int| int as f64).or_else(|_| answer.as_float());
                (number.is_ok_and(|number| number.abs() <= LARGEST_NUMBER), "a number of at most 15 digits")
            }
            Self::Words => (answer.is_array() && is_small(), "an array of at most 256 KiB"),
            Self::Things => {
                let is_thing = |item: &Dynamic| item.is_unit() || item.is::<Obj>();
                let are_things = answer.read_lock::<Array>().is_some_and(|items| items.iter().all(is_thing));
                (are_things && is_small(), "an array of objects")
            }
            Self::Property | Self::Any => (is_small(), "a value of at most 256 KiB"),
        };
        (!fits).then_some(wanted)
    }
}

impl StandIn {
    fn value(self) -> Dynamic {
        match self {
            Self::Nothing => Dynamic::UNIT,
            Self::Text(text) => text.into(),
            Self::Truth(truth) => truth.into(),
            Self::Zero => Dynamic::from_int(0),
            Self::Empty => Array::new().into(),
        }
    }
}

/// The questions that are being answered, outermost first.
#[derive(Default)]
pub(super) struct OpenQuestions(RefCell<Vec<Open>>);

struct Open {
    name: Name,
    asked: Obj,
    depth: usize,
}

/// Closes a question, even after a panic.
struct Closing<'a>(&'a OpenQuestions);

impl Drop for Closing<'_> {
    fn drop(&mut self) {
        self.0.0.borrow_mut().pop();
    }
}

impl Host {
    /// A script's call of another object. It is a question if the library or a command makes it, of
    /// something that lies somewhere. A room is no bystander, and a game's own code gets its errors.
    pub fn call_or_ask(
        &self,
        ob: &Obj,
        name: Name,
        question: Option<&Question>,
        args: &mut [Dynamic],
    ) -> Fallible<Dynamic> {
        match question {
            Some(question) if ob.environment().is_some() && self.is_library_running() => {
                self.ask(ob, question, args, Self::call_other)
            }
            _ => self.call_other(ob, name, args),
        }
    }

    /// Puts the question by `call`. A failure or a bad answer is reported, and gives the stand-in.
    pub fn ask(
        &self,
        ob: &Obj,
        question: &Question,
        args: &mut [Dynamic],
        call: fn(&Self, &Obj, Name, &mut [Dynamic]) -> Fallible<Dynamic>,
    ) -> Fallible<Dynamic> {
        if !self.has_hook(ob, question.name) {
            return Ok(Dynamic::UNIT);
        }
        let (shape, stand_in) = question.terms(args);
        let checked = || {
            let answer = call(self, ob, question.name, args)?;
            match shape.objection(&answer) {
                None => Ok(answer),
                // For these, the library takes `()` to mean "none" or "as usual".
                Some(_) if answer.is_unit() => Ok(match question.stand_in {
                    StandIn::Truth(true) => answer,
                    stand_in => stand_in.value(),
                }),
                Some(wanted) => {
                    let (word, given) = (question.word, type_name(&answer));
                    let fault = format!("`{word}` of {} gave {given}; give {wanted}", ob.name());
                    fail(format!("{}.rhai: {fault}", ob.path))
                }
            }
        };
        Ok(self.while_open(ob, question.name, checked)?.unwrap_or_else(|| stand_in.value()))
    }

    /// Runs another object's code as a bystander. A failure is reported, once to a task, and gives `None`.
    pub fn contain<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Fallible<Option<T>> {
        let report = |report: String| {
            if !self.notices.borrow().iter().any(|notice| notice.text == report) {
                self.notice(log::Level::Error, report);
            }
        };
        let watched = || {
            self.budget.ease_ration();
            // Some are slow to fail without running out, as by building a huge answer.
            work().inspect_err(|_| self.ration_slow_hooks())
        };
        Ok(self.as_bystander(watched)?.map_err(report).ok())
    }

    fn while_open<T>(&self, ob: &Obj, name: Name, work: impl FnOnce() -> Fallible<T>) -> Fallible<Option<T>> {
        let depth = self.frames.borrow().len();
        let mut open = self.open_questions.0.borrow_mut();
        let same = open.iter().rfind(|outer| outer.name == name);
        let descent = same.map(|outer| (ob.holders().any(|holder| holder == outer.asked), outer.depth));
        open.push(Open { name, asked: ob.clone(), depth });
        drop(open);
        let _closing = Closing(&self.open_questions);
        match descent {
            None => self.contain(work),
            Some((true, outer_depth)) => {
                let calls = depth.saturating_sub(outer_depth).min(CALLS_PER_CONTAINER);
                self.budget.with_more_depth(calls, || self.contain(work))
            }
            // It may be going round in a circle, which must end the outer question too. With a
            // budget to each, things that describe each other would take exponential time.
            Some((false, _)) => self.isolate(work),
        }
    }

    fn is_library_running(&self) -> bool {
        let frames = self.frames.borrow();
        let part = frames.last().and_then(|frame| frame.program.parts.get(frame.part));
        part.map(|part| &part.unit.source.path)
            .is_some_and(|file| file.starts_with("/std/") || file.starts_with("/cmd/"))
    }
}

//! What the library asks of things that merely happen to be there. Each question is a bystander
//! hook whose answer is checked, so that one broken thing spoils no list, load or room.

use super::name::Name;

pub struct Question {
    pub word: &'static str,
    pub name: Name,
    shape: Shape,
    /// Stands in for the answer of a thing that fails.
    pub stand_in: StandIn,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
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
pub enum StandIn {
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
    Question::SHORT,
    Question::PLURAL_SHORT,
    Question::IS_LISTED,
    question("query_art_name", Shape::Phrase, StandIn::Text("something")),
    question("query_the_name", Shape::Phrase, StandIn::Text("something")),
    question("query_seen_name", Shape::Phrase, StandIn::Text("someone")),
    question("long", Shape::Text, StandIn::Text("You cannot make it out.\n")),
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
    question("query_wt", Shape::Any, StandIn::Zero),
    question("query_dt", Shape::Any, StandIn::Zero),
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
    pub const SHORT: Self = question("short", Shape::Phrase, StandIn::Nothing);
    pub const PLURAL_SHORT: Self = question("plural_short", Shape::Phrase, StandIn::Text("things"));
    pub const IS_LISTED: Self = question("is_listed", Shape::Truth, StandIn::Nothing);

    pub fn named(name: Name) -> Option<&'static Self> {
        QUESTIONS.iter().find(|question| question.name == name)
    }

    /// A property that adds up must be a number, and one that forbids goes on forbidding when it fails.
    pub fn terms(&self, property: &str) -> (Shape, StandIn) {
        if self.shape != Shape::Property {
            return (self.shape, self.stand_in);
        }
        match property {
            "obj_i_weight" | "obj_i_volume" | "obj_i_light" | "obj_i_value" => {
                (Shape::Number, StandIn::Nothing)
            }
            "cont_i_closed" => (Shape::Any, StandIn::Truth(true)),
            other if other.starts_with("obj_m_") => (Shape::Any, StandIn::Truth(true)),
            _ => (Shape::Any, StandIn::Nothing),
        }
    }
}

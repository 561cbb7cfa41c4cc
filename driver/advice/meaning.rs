//! What one word of a script refers to.

use super::locals::Locals;
use crate::check::{Call, Found, Index, Kind, Script, Spelt, Via, via};
use crate::efuns;
use crate::script::{Form, Outline, Word, is_library, name_in};

/// What takes a function's name, and as which argument.
const BY_NAME: [(&str, usize); 3] = [("Fn", 0), ("call_other", 1), ("function_exists", 0)];

/// Whether the script names a function by anything but a plain string.
pub fn works_out_a_name(script: &Script) -> bool {
    script.calls.iter().any(|call| {
        let place = BY_NAME.iter().find(|(taker, _)| call.name == *taker).map(|(_, place)| *place);
        let is_plain = |spelt: &Spelt| spelt.pieces.len() == 1 && spelt.width().is_some();
        place.is_some_and(|place| !call.arguments.get(place).and_then(Option::as_ref).is_some_and(is_plain))
    })
}

#[derive(Clone, Copy)]
pub enum Meaning<'a> {
    /// With the number of the word that declares it.
    Local(usize),
    Alias,
    Defined(Found<'a>),
    Efun,
    /// The function of that name in an object whose class is not known.
    Dotted,
    /// A string that might be used to call a function.
    Quoted,
    /// One of Rhai's own, or one that would not load.
    Unknown,
}

pub struct Reading<'a> {
    index: &'a Index,
    script: &'a Script,
    pub outline: Outline,
    locals: Locals,
}

impl<'a> Reading<'a> {
    pub fn of(index: &'a Index, script: &'a Script) -> Self {
        let outline = Outline::read(&script.source, Form::File);
        Self { index, script, locals: Locals::of(&outline), outline }
    }

    /// `None` for the key of a map, and for a string that is only text.
    pub fn meaning(&self, number: usize) -> Option<Meaning<'a>> {
        let (script, words) = (self.script, &self.outline.tokens.words);
        let (before, (word, at)) = (&words[..number], &words[number]);
        let name = match word {
            Word::Name(name) => name,
            Word::Text(text) => return self.meaning_of_string(text, *at),
            _ => return None,
        };
        if let Some(definition) = script.definitions.iter().find(|definition| definition.position == *at) {
            return Some(Meaning::Defined(Found { script, definition }));
        }
        let next = words.get(number + 1).map(|(word, _)| word);
        let is_called = matches!(next, Some(Word::Sign("(" | "()")));
        let find = |via: &Via, kind| self.find(via, kind, name);
        match (via(before), next) {
            (_, Some(Word::Sign(":"))) => None,
            (_, Some(Word::Sign("::"))) => Some(Meaning::Alias),
            _ if name_in(before.last()) == Some("as") => Some(Meaning::Alias),
            (Via::Dot, _) => is_called.then_some(Meaning::Dotted),
            (Via::This, _) if !is_called => find(&Via::This, Kind::Variable),
            (Via::Prefix(prefix), _) if prefix == "efun" => Some(Meaning::Efun),
            (Via::Prefix(prefix), _) if prefix == "global" => find(&Via::Bare, Kind::Constant),
            (Via::Bare, _) if is_called => Some(self.bare_function(name)),
            (Via::Bare, _) => (self.locals.declaration_of(words, number).map(Meaning::Local))
                .or_else(|| find(&Via::Bare, Kind::Constant))
                .or_else(|| Some(self.bare_function(name))),
            (via, _) => {
                let constant = find(&via, Kind::Constant).filter(|_| !is_called);
                // An heir or a sibling of the file may supply it.
                let is_open = via == Via::This || via == Via::Prefix("super".into());
                let otherwise = if is_open { Meaning::Dotted } else { Meaning::Unknown };
                constant.or_else(|| find(&via, Kind::Function)).or(Some(otherwise))
            }
        }
    }

    fn find(&self, via: &Via, kind: Kind, name: &str) -> Option<Meaning<'a>> {
        let is_it = |found: &Found| found.definition.kind == kind && found.definition.name == name;
        self.index.reachable(self.script, via).find(is_it).map(Meaning::Defined)
    }

    fn bare_function(&self, name: &str) -> Meaning<'a> {
        let is_efun = || efuns::all().any(|efun| efun.name == name);
        (self.find(&Via::Bare, Kind::Function, name))
            .unwrap_or_else(|| if is_efun() { Meaning::Efun } else { Meaning::Unknown })
    }

    fn meaning_of_string(&self, text: &str, at: rhai::Position) -> Option<Meaning<'a>> {
        let place_in = |call: &Call| {
            let mut arguments = call.arguments.iter();
            arguments.position(|it| it.as_ref().is_some_and(|it| it.position == at && it.pieces.len() == 1))
        };
        let taker = self.script.calls.iter().find_map(|call| Some((call, place_in(call)?)));
        let Some((call, place)) = taker.filter(|(call, _)| call.via == Via::Bare) else {
            return Some(Meaning::Quoted);
        };
        match self.bare_function(&call.name) {
            Meaning::Unknown if call.name == "Fn" => Some(self.bare_function(text)),
            Meaning::Efun => BY_NAME.contains(&(call.name.as_str(), place)).then_some(Meaning::Dotted),
            // The library takes closures from a game, and hands names round only within itself.
            Meaning::Defined(found) if is_library(found.script.path()) && !is_library(self.script.path()) => {
                None
            }
            _ => Some(Meaning::Quoted),
        }
    }
}

//! What one file defines and uses, read from its outline alone so that a broken file has an answer too.

use std::rc::Rc;

use rhai::{ImmutableString, Position};
use rustc_hash::FxHashSet;

use crate::script::{Diagnostic, Form, Item, ItemKind, Outline, Run, Source, Visibility, Word, name_in};

/// No function takes a path later than this among its arguments.
const ARGUMENTS_READ: usize = 3;
/// Beyond this many words, an argument is not looked into, nor are those after it.
const LONGEST_ARGUMENT: usize = 64;

pub struct Script {
    pub source: Rc<Source>,
    /// The comment that it begins with.
    pub header: String,
    pub definitions: Vec<Definition>,
    pub dependencies: Vec<Dependency>,
    pub calls: Vec<Call>,
    /// Every name and string in it, but for the names in `fn name`.
    pub mentions: FxHashSet<ImmutableString>,
    /// What it may use as keys of maps, whose closures a dotted call reaches too.
    pub keys: FxHashSet<ImmutableString>,
    /// Each place where it reads or writes a key of a map, or names a property by a string.
    pub key_uses: Vec<(ImmutableString, Position)>,
    pub key_names: FxHashSet<ImmutableString>,
    pub slips: Vec<Diagnostic>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Function,
    Constant,
    Variable,
}

pub struct Definition {
    pub kind: Kind,
    pub name: ImmutableString,
    pub position: Position,
    pub doc: String,
    pub visibility: Visibility,
    pub nomask: bool,
    pub parameters: Vec<ImmutableString>,
    /// A function with an empty body, which is there to be overridden.
    pub is_empty: bool,
    pub value: Option<Spelt>,
}

pub struct Dependency {
    pub is_parent: bool,
    pub alias: Option<ImmutableString>,
    pub path: Spelt,
}

/// What stands before a name.
#[derive(Clone, PartialEq)]
pub enum Via {
    Bare,
    This,
    Dot,
    /// `super::`, `efun::` or an alias.
    Prefix(ImmutableString),
}

pub struct Call {
    pub name: ImmutableString,
    pub position: Position,
    pub via: Via,
    pub arguments: Vec<Option<Spelt>>,
    /// It is followed by `??`, so the caller expects that nothing may answer.
    pub has_default: bool,
}

/// A text that is spelt out: strings and constants, joined by `+`.
pub struct Spelt {
    pub pieces: Vec<Piece>,
    pub position: Position,
}

pub enum Piece {
    Text(ImmutableString),
    Constant(Via, ImmutableString),
}

impl Script {
    pub fn read(source: Rc<Source>) -> Self {
        let outline = Outline::read(&source, Form::File);
        let mut script = Self {
            source,
            header: uncommented(outline.header()),
            slips: outline.tokens.slips.clone(),
            definitions: outline.items.iter().filter_map(|item| definition(&outline, item)).collect(),
            dependencies: outline.items.iter().filter_map(|item| dependency(&outline, item)).collect(),
            calls: Vec::new(),
            mentions: FxHashSet::default(),
            keys: FxHashSet::default(),
            key_uses: Vec::new(),
            key_names: FxHashSet::default(),
        };
        for (index, (word, at)) in outline.tokens.words.iter().enumerate() {
            let (before, rest) = outline.tokens.words.split_at(index);
            if let Some(key) = key_at(before, rest) {
                script.key_uses.push((key.clone(), *at));
                script.key_names.insert(key.clone());
            }
            match word {
                Word::Name(name) if name_in(before.last()) != Some("fn") => script.usage(name, before, rest),
                Word::Text(text) if rhai::is_valid_identifier(text) => {
                    script.mentions.insert(text.clone());
                    script.note_key(text, &rest[1..]);
                }
                _ => {}
            }
        }
        script
    }

    pub fn path(&self) -> &ImmutableString {
        &self.source.path
    }

    pub fn defined(&self, kind: Kind) -> impl Iterator<Item = &Definition> {
        self.definitions.iter().filter(move |definition| definition.kind == kind)
    }

    fn usage(&mut self, name: &ImmutableString, before: &Run, rest: &Run) {
        let (position, after) = (rest[0].1, &rest[1..]);
        self.mentions.insert(name.clone());
        self.note_key(name, after);
        let (arguments, after) = match after {
            [(Word::Sign("()"), _), after @ ..] => (Vec::new(), after),
            [(Word::Sign("("), _), inside @ ..] => arguments(inside),
            _ => return,
        };
        let has_default = matches!(after, [(Word::Sign("??"), _), ..]);
        self.calls.push(Call { name: name.clone(), position, via: via(before), arguments, has_default });
    }

    fn note_key(&mut self, name: &ImmutableString, after: &Run) {
        if matches!(
            after,
            [(Word::Sign(":" | "="), _), ..] | [(Word::Sign("]"), _), (Word::Sign("="), _), ..]
        ) {
            self.keys.insert(name.clone());
        }
    }
}

impl Call {
    /// The function that it calls in whatever object it is given.
    pub fn asks_for(&self) -> Option<&str> {
        match (&self.via, self.name.as_str()) {
            (Via::Dot | Via::This, name) => Some(name),
            (_, "call_other") => match self.arguments.get(1)?.as_ref()?.pieces.as_slice() {
                [Piece::Text(name)] => Some(name),
                _ => None,
            },
            _ => None,
        }
    }
}

impl Definition {
    /// Whether other files can reach it.
    pub fn is_shared(&self) -> bool {
        self.kind != Kind::Variable && self.visibility != Visibility::Private
    }
}

impl Spelt {
    /// The fault at this text.
    pub fn blame(&self, fault: Diagnostic, script: &Script) -> Diagnostic {
        Diagnostic { width: self.width(), ..fault.at(&script.source, self.position) }
    }

    /// The characters of its first piece, if that is a string.
    pub fn width(&self) -> Option<usize> {
        let [Piece::Text(text), ..] = self.pieces.as_slice() else { return None };
        Some(text.chars().count() + "\"\"".len())
    }
}

/// How the name that follows these words is reached.
pub fn via(before: &Run) -> Via {
    match before {
        [.., (Word::Name(prefix), _), (Word::Sign("::"), _)] => Via::Prefix(prefix.clone()),
        [.., (Word::Name(receiver), _), (Word::Sign("." | "?."), _)] if receiver == "this" => Via::This,
        [.., (Word::Sign("." | "?."), _)] => Via::Dot,
        _ => Via::Bare,
    }
}

/// The first of `rest`, if it is used as a key.
fn key_at<'a>(before: &Run, rest: &'a Run) -> Option<&'a ImmutableString> {
    let (last, next) = (before.last().map(|(word, _)| word), rest.get(1).map(|(word, _)| word));
    let is_of_property = || name_in(before.iter().nth_back(1)).is_some_and(|name| name.ends_with("_prop"));
    let is_key = match (last?, &rest[0].0, next?) {
        (_, _, Word::Sign("(" | "()")) => false,
        (Word::Sign("#{" | ","), _, Word::Sign(":"))
        | (Word::Sign("[" | "?["), Word::Text(_), Word::Sign("]")) => true,
        (Word::Sign("("), Word::Text(_), _) => is_of_property(),
        (_, Word::Name(_), _) => via(before) == Via::Dot,
        _ => false,
    };
    match &rest[0].0 {
        Word::Name(key) | Word::Text(key) if is_key && rhai::is_valid_identifier(key) => Some(key),
        _ => None,
    }
}

fn nesting(word: &Word) -> isize {
    match word {
        Word::Sign("(" | "[" | "?[" | "{" | "#{") => 1,
        Word::Sign(")" | "]" | "}") => -1,
        _ => 0,
    }
}

fn definition(outline: &Outline, item: &Item) -> Option<Definition> {
    let kind = match item.kind {
        _ if item.name.is_empty() => return None,
        ItemKind::Function => Kind::Function,
        ItemKind::Constant => Kind::Constant,
        ItemKind::Variable { .. } => Kind::Variable,
        _ => return None,
    };
    let (parameters, body) =
        if kind == Kind::Function { outline.parameters_of(item) } else { Default::default() };
    let value = outline.words_of(item).get(3..).filter(|_| kind == Kind::Constant);
    Some(Definition {
        kind,
        name: item.name.clone(),
        position: item.at,
        doc: uncommented(outline.doc_of(item)),
        visibility: item.visibility,
        nomask: item.nomask,
        parameters,
        is_empty: matches!(body, [(Word::Sign("{"), _), (Word::Sign("}"), _)]),
        value: value.and_then(|value| spelt(statement(value))),
    })
}

fn dependency(outline: &Outline, item: &Item) -> Option<Dependency> {
    let words = statement(
        outline
            .words_of(item)
            .get(1..)
            .filter(|_| matches!(item.kind, ItemKind::Inherit | ItemKind::Import))?,
    );
    let alias = Some(item.name.clone()).filter(|alias| !alias.is_empty());
    let path = spelt(&words[..words.len().checked_sub(if alias.is_some() { 2 } else { 0 })?])?;
    Some(Dependency { is_parent: item.kind == ItemKind::Inherit, alias, path })
}

fn statement(words: &Run) -> &Run {
    &words[..words.iter().take(LONGEST_ARGUMENT).take_while(|(word, _)| *word != Word::Sign(";")).count()]
}

fn uncommented(lines: Vec<&str>) -> String {
    lines.into_iter().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

/// The first arguments, and what follows the call if its end is near.
fn arguments(mut rest: &Run) -> (Vec<Option<Spelt>>, &Run) {
    let mut arguments = Vec::new();
    while arguments.len() < ARGUMENTS_READ {
        let mut depth = 0;
        let end = rest.iter().take(LONGEST_ARGUMENT).position(|(word, _)| {
            depth += nesting(word);
            depth < 0 || depth == 0 && *word == Word::Sign(",")
        });
        let Some(end) = end else { break };
        arguments.push(spelt(&rest[..end]));
        rest = &rest[end + 1..];
        if depth < 0 {
            return (arguments, rest);
        }
    }
    (arguments, &[])
}

fn spelt(words: &Run) -> Option<Spelt> {
    let pieces = words.split(|(word, _)| *word == Word::Sign("+")).map(|piece| match piece {
        [(Word::Text(text), _)] => Some(Piece::Text(text.clone())),
        [(Word::Name(name), _)] => Some(Piece::Constant(Via::Bare, name.clone())),
        [_, (Word::Sign("::"), _), (Word::Name(name), _)] => {
            Some(Piece::Constant(via(&piece[..2]), name.clone()))
        }
        _ => None,
    });
    Some(Spelt { pieces: pieces.collect::<Option<_>>()?, position: words.first()?.1 })
}

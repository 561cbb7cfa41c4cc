//! What one file defines and uses, read from its words alone so that a broken file has an answer too.

use std::rc::Rc;

use rhai::{ImmutableString, Position};
use rustc_hash::FxHashSet;

use crate::script::{Diagnostic, Lexer, Source, Visibility, Word, Words};

/// No function takes a path later than this among its arguments.
const ARGUMENTS_READ: usize = 3;
/// Beyond this many words, an argument is not looked into, nor are those after it.
const LONGEST_ARGUMENT: usize = 64;

pub struct Script {
    pub source: Rc<Source>,
    pub definitions: Vec<Definition>,
    pub dependencies: Vec<Dependency>,
    pub calls: Vec<Call>,
    /// Every name and string in it, but for the names in `fn name`.
    pub mentions: FxHashSet<ImmutableString>,
    /// What it may use as keys of maps, whose closures a dotted call reaches too.
    pub keys: FxHashSet<ImmutableString>,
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
    pub visibility: Visibility,
    pub nomask: bool,
    pub parameters: Vec<ImmutableString>,
    /// A function with an empty body, which is there to be overridden.
    pub is_empty: bool,
    /// A function that ends in `;` and has no `return`, and so always gives `()`.
    pub drops_answer: bool,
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

pub type Run = [(Word, Position)];

impl Script {
    pub fn read(lexer: &Lexer, source: Rc<Source>) -> Self {
        let Words { words, slips } = lexer.read(&source);
        let mut script = Self {
            source,
            slips,
            definitions: Vec::new(),
            dependencies: Vec::new(),
            calls: Vec::new(),
            mentions: FxHashSet::default(),
            keys: FxHashSet::default(),
        };
        let mut depth = 0_usize;
        for (index, (word, _)) in words.iter().enumerate() {
            let (before, rest) = words.split_at(index);
            match word {
                // Functions do not nest, so a bracket that is left open spoils only its own.
                Word::Name(_) if name_in(before.last()) == Some("fn") => {
                    depth = 0;
                    script.definitions.extend(definition(Kind::Function, before, rest));
                }
                Word::Name(name) => {
                    if depth == 0 {
                        script.declaration(name, &words[..=index], &rest[1..]);
                    }
                    script.usage(name, before, rest);
                }
                Word::Text(text) if rhai::is_valid_identifier(text) => {
                    script.mentions.insert(text.clone());
                    script.note_key(text, &rest[1..]);
                }
                _ => depth = depth.saturating_add_signed(nesting(word)),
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

    fn declaration(&mut self, keyword: &str, before: &Run, rest: &Run) {
        match keyword {
            "const" => self.definitions.extend(definition(Kind::Constant, before, rest)),
            "let" => self.definitions.extend(definition(Kind::Variable, before, rest)),
            "inherit" | "import" => {
                let (path, alias) = match statement(rest) {
                    [path @ .., keyword, (Word::Name(alias), _)] if name_in(Some(keyword)) == Some("as") => {
                        (path, Some(alias.clone()))
                    }
                    path => (path, None),
                };
                let is_parent = keyword == "inherit";
                self.dependencies.extend(spelt(path).map(|path| Dependency { is_parent, alias, path }));
            }
            _ => {}
        }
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

pub fn name_in(word: Option<&(Word, Position)>) -> Option<&str> {
    match word {
        Some((Word::Name(name), _)) => Some(name),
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

/// `before` ends in the keyword, and `rest` starts with the name.
fn definition(kind: Kind, before: &Run, rest: &Run) -> Option<Definition> {
    let [(Word::Name(name), position), rest @ ..] = rest else { return None };
    let modifiers = || before.iter().rev().skip(1).take(2).map_while(|word| name_in(Some(word)));
    let has = |modifier| modifiers().any(|word| word == modifier);
    let visibility = match (has("private"), has("protected")) {
        (true, _) => Visibility::Private,
        (_, true) => Visibility::Protected,
        _ => Visibility::Public,
    };
    let in_head = |word: &&(Word, Position)| {
        matches!(word.0, Word::Sign("(" | ")" | "()" | ","))
            || name_in(Some(word)).is_some_and(|name| name != "fn")
    };
    let head = if kind == Kind::Function { rest.iter().take_while(in_head).count() } else { 0 };
    let (head, body) = rest.split_at(head);
    Some(Definition {
        kind,
        name: name.clone(),
        position: *position,
        visibility,
        nomask: has("nomask"),
        parameters: head.iter().filter_map(|word| name_in(Some(word))).map(Into::into).collect(),
        is_empty: matches!(body, [(Word::Sign("{"), _), (Word::Sign("}"), _), ..]),
        drops_answer: kind == Kind::Function && drops_answer(body),
        value: body.get(1..).filter(|_| kind == Kind::Constant).and_then(|value| spelt(statement(value))),
    })
}

fn drops_answer(body: &Run) -> bool {
    let mut depth = 0;
    let stop = body.iter().position(|word| {
        depth += nesting(&word.0);
        depth <= 0 || matches!(name_in(Some(word)), Some("fn" | "return"))
    });
    matches!(stop.map(|stop| &body[..=stop]), Some([.., (Word::Sign(";"), _), (Word::Sign("}"), _)]))
}

fn statement(words: &Run) -> &Run {
    let ends = |word: &(Word, Position)| word.0 == Word::Sign(";") || name_in(Some(word)) == Some("fn");
    &words[..words.iter().take(LONGEST_ARGUMENT).take_while(|word| !ends(word)).count()]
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

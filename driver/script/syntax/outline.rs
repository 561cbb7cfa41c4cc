//! A file's top level: its items with their modifiers, which Rhai does not know, and their comments.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::{ImmutableString, Position};

use super::tokens::{Run, Tokens, Word, name_in};
use super::{height, hints};
use crate::script::diagnostic::Diagnostic;
use crate::script::source::Source;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    File,
    /// What `eval` is given: statements, with any functions, parents and imports among them.
    Statements,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Public,
    Protected,
    Private,
}

pub struct Outline {
    pub source: Rc<Source>,
    pub tokens: Tokens,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    Function,
    Constant,
    Variable { is_static: bool },
    Inherit,
    Import,
    Statement,
}

pub struct Item {
    pub kind: ItemKind,
    /// For a parent or an import, its alias. It may be empty.
    pub name: ImmutableString,
    /// Of its name, or of its path.
    pub at: Position,
    pub visibility: Visibility,
    pub nomask: bool,
    /// The number of its first word, which may be a modifier.
    pub start: usize,
    /// The numbers of its words from the keyword on.
    pub words: Range<usize>,
}

impl Outline {
    pub fn read(source: &Rc<Source>, form: Form) -> Self {
        let mut outline = Self { source: source.clone(), tokens: Tokens::read(source), items: Vec::new() };
        if let Some(at) = height::too_tall(&outline.tokens.words, &outline.tokens.depths) {
            outline.complain(Diagnostic::error("this expression nests too deep; split it with `let`"), at);
        }
        let mut next = 0;
        while next < outline.tokens.words.len() {
            next = outline.take_item(next, form);
        }
        outline
    }

    pub fn words_of(&self, item: &Item) -> &Run {
        &self.tokens.words[item.words.clone()]
    }

    pub fn lines_of(&self, item: &Item) -> RangeInclusive<usize> {
        let line = |number: usize| self.tokens.words[number].1.line().unwrap_or(1);
        line(item.start)..=line(item.words.end - 1)
    }

    /// A function's parameters, and the words that follow them.
    pub fn parameters_of(&self, item: &Item) -> (Vec<ImmutableString>, &Run) {
        let rest = self.words_of(item).get(2..).unwrap_or_default();
        let in_head =
            |(word, _): &&(Word, _)| matches!(word, Word::Name(_) | Word::Sign("(" | ")" | "()" | ","));
        let (head, body) = rest.split_at(rest.iter().take_while(in_head).count());
        (head.iter().filter_map(|word| name_in(Some(word))).map(Into::into).collect(), body)
    }

    /// The text from an item's first word on.
    pub fn text_from(&self, item: &Item) -> &str {
        &self.source.text[self.tokens.offsets[item.start]..]
    }

    /// The comment that the file begins with, line by line and without its slashes.
    pub fn header(&self) -> Vec<&str> {
        self.source.text.trim_start().lines().map_while(remark_in).collect()
    }

    /// The `///` lines over an item.
    pub fn doc_of(&self, item: &Item) -> Vec<&str> {
        let mut doc: Vec<_> = self.lines_above(item).map_while(|line| line.strip_prefix("///")).collect();
        doc.reverse();
        doc
    }

    /// The `//` lines over the unbroken run of constants that the item with this number stands in.
    pub fn remark_over(&self, number: usize) -> Vec<&str> {
        let group = self.items[..=number].iter().rev().take_while(|item| item.kind == ItemKind::Constant);
        for item in group {
            let above: Vec<_> = self.lines_above(item).skip_while(|line| line.starts_with("///")).collect();
            if above.first().is_none_or(|line| line.is_empty() || line.starts_with("//")) {
                let mut remark: Vec<_> = above.into_iter().map_while(remark_in).collect();
                remark.reverse();
                return if remark == self.header() { Vec::new() } else { remark };
            }
        }
        Vec::new()
    }

    /// The fault of a statement that ends on the line above that position with no `;`, placed where that belongs.
    pub fn missing_semicolon(&self, next: Position) -> Option<Diagnostic> {
        let number = self.tokens.words.partition_point(|(_, at)| *at < next);
        let (_, last) = self.tokens.words[..number].last().filter(|(_, at)| at.line() < next.line())?;
        Some(
            Diagnostic::error("expecting ';' to terminate this statement")
                .at(&self.source, *last)
                .cure("end it with `;`"),
        )
    }

    /// The nearest first, as far as the first that is no comment.
    fn lines_above(&self, item: &Item) -> impl Iterator<Item = &str> {
        let before = self.source.text[..self.tokens.offsets[item.start]].trim_end_matches([' ', '\t']);
        let lines = before.strip_suffix('\n').into_iter().flat_map(|above| above.rsplit('\n')).map(str::trim);
        let mut goes_on = true;
        lines.take_while(move |line| std::mem::replace(&mut goes_on, line.starts_with("//")))
    }

    fn complain(&mut self, fault: Diagnostic, at: Position) {
        self.tokens.note(fault.at(&self.source, at));
    }

    fn name_at(&self, number: usize) -> &str {
        name_in(self.tokens.words.get(number)).unwrap_or_default()
    }

    fn is_modifier(&self, number: usize) -> bool {
        self.tokens.depths.get(number) == Some(&0)
            && matches!(self.name_at(number), "static" | "private" | "protected" | "nomask")
    }

    /// Gives the number of the word that follows the item.
    fn take_item(&mut self, start: usize, form: Form) -> usize {
        let keyword = (start..).find(|number| !self.is_modifier(*number)).unwrap_or(start);
        let has = |modifier| (start..keyword).any(|number| self.name_at(number) == modifier);
        let (private, protected, nomask) = (has("private"), has("protected"), has("nomask"));
        let (kind, allowed): (_, &[&str]) = match self.name_at(keyword) {
            "fn" => (ItemKind::Function, &["private", "protected", "nomask"]),
            "let" if form == Form::File => (ItemKind::Variable { is_static: has("static") }, &["static"]),
            "const" if form == Form::File => (ItemKind::Constant, &[]),
            "inherit" => (ItemKind::Inherit, &[]),
            "import" => (ItemKind::Import, &[]),
            _ => (ItemKind::Statement, &[]),
        };
        if let Some(misplaced) = (start..keyword).find(|number| !allowed.contains(&self.name_at(*number))) {
            self.complain(hints::misplaced_modifier(self.name_at(misplaced)), self.tokens.words[misplaced].1);
        }
        let Some(&(_, at)) = self.tokens.words.get(keyword) else { return keyword };
        let end = self.end_of_item(keyword, kind, form);
        let name = match kind {
            ItemKind::Inherit | ItemKind::Import if end > keyword + 3 && self.name_at(end - 3) == "as" => {
                self.name_at(end - 2)
            }
            ItemKind::Inherit | ItemKind::Import if end > keyword + 2 && self.name_at(end - 2) == "as" => {
                self.name_at(end - 1)
            }
            ItemKind::Inherit | ItemKind::Import | ItemKind::Statement => "",
            _ => self.name_at(keyword + 1),
        };
        let name = ImmutableString::from(name);
        let name_at = self.tokens.words[keyword..end].get(1).map_or(at, |(_, at)| *at);
        if private && protected {
            self.complain(Diagnostic::error("a function is private or protected, not both"), at);
        }
        if name == "this" || name == "super" && kind == ItemKind::Function {
            self.complain(Diagnostic::error(format!("`{name}` cannot be declared")), name_at);
        }
        let visibility = match (private, protected) {
            (true, _) => Visibility::Private,
            (_, true) => Visibility::Protected,
            _ => Visibility::Public,
        };
        self.items.push(Item { kind, name, at: name_at, visibility, nomask, start, words: keyword..end });
        end
    }

    fn end_of_item(&mut self, keyword: usize, kind: ItemKind, form: Form) -> usize {
        let Tokens { words, depths, .. } = &self.tokens;
        let may_end_in_block =
            kind == ItemKind::Function || kind == ItemKind::Statement && form == Form::Statements;
        let ends = |number: usize| {
            let word = &words[number].0;
            depths[number] == 0 && (*word == Word::Sign(";") || may_end_in_block && *word == Word::Sign("}"))
        };
        let begins_another = |number| self.name_at(number) == "fn" || self.is_modifier(number);
        let end = (keyword + 1..words.len()).find(|number| ends(number - 1) || begins_another(*number));
        let end = end.unwrap_or(words.len());
        if kind == ItemKind::Function && !ends(end - 1) {
            self.complain(Diagnostic::error("this function has no body"), words[keyword].1);
        } else if self.name_at(end) == "static" && !ends(end - 1) {
            self.complain(hints::missing_semicolon(), words[end].1);
        }
        end
    }
}

fn remark_in(line: &str) -> Option<&str> {
    line.strip_prefix("//").filter(|rest| !rest.starts_with('/'))
}

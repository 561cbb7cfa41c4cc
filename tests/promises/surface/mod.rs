//! All that is public today, in the lines of `driver/editions/`. The driver is asked for what it can
//! list, and the rest is read from the source.

mod asked;
mod library;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use libtest_mimic::Failed;

use crate::texts_under;
use library::Library;

/// One line of an edition.
#[derive(Clone)]
pub struct Item {
    /// Its kind, and the words that tell it from others.
    pub name: Vec<String>,
    /// An efun's least and most arguments, or a function's `protected` and `nomask`.
    marks: Vec<String>,
}

impl Item {
    pub fn parse(line: &str) -> Self {
        let mut name: Vec<_> = line.split(' ').map(str::to_owned).collect();
        let marks = match name[0].as_str() {
            "efun" => name.split_off(2),
            "function" => name.split_off(3),
            _ => Vec::new(),
        };
        Self { name, marks }
    }

    pub fn kind(&self) -> &str {
        &self.name[0]
    }

    /// Its name without its kind and its file.
    pub fn word(&self) -> &str {
        &self.name[self.name.len() - 1]
    }

    pub fn is_narrower_than(&self, other: &Self) -> bool {
        let count = |item: &Self, at: usize| item.marks[at].parse().unwrap_or(usize::MAX);
        match self.kind() {
            "efun" => count(self, 0) > count(other, 0) || count(self, 1) < count(other, 1),
            _ => self.marks.iter().any(|mark| !other.marks.contains(mark)),
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&[self.name.as_slice(), &self.marks].concat().join(" "))
    }
}

pub struct Surface {
    items: BTreeMap<Vec<String>, Item>,
    library: Library,
}

impl Surface {
    pub fn of_today() -> Result<Self, Failed> {
        Ok(Self::new(&texts_under("std", "rhai"), [asked::lines()?, source::lines()].concat()))
    }

    /// From the files of `std/`, and the lines for all else.
    pub fn new(files: &[(String, String)], lines: Vec<String>) -> Self {
        let library = Library::read(files, &source::builtins());
        let items = lines.iter().chain(&library.lines).map(|line| Item::parse(line));
        Self { items: items.map(|item| (item.name.clone(), item)).collect(), library }
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.items.values()
    }

    /// The item as it is today, in its own file or one that it inherits.
    pub fn find(&self, item: &Item) -> Option<&Item> {
        self.names_reaching(item).find_map(|name| self.items.get(&name))
    }

    /// Its own name, and then the one that it would have in each ancestor of its file.
    pub fn names_reaching(&self, item: &Item) -> impl Iterator<Item = Vec<String>> {
        let is_member = matches!(item.kind(), "function" | "constant" | "verb");
        let ancestors = if is_member { self.library.ancestors(&item.name[1]) } else { Vec::new() };
        let inherited =
            ancestors.into_iter().map(|file| [item.kind(), file, item.word()].map(str::to_owned).into());
        std::iter::once(item.name.clone()).chain(inherited)
    }

    /// Whether it is a hook that `/std` now calls in its own object, with no dot.
    pub fn calls_bare(&self, item: &Item) -> bool {
        item.kind() == "hook" && self.library.called_bare.contains(item.word())
    }
}

type Names = BTreeSet<String>;

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn first_name(text: &str) -> &str {
    text.split(|c| !is_in_name(c)).next().unwrap_or_default()
}

/// Each string in the code that begins right after `opening`, which ends in the quote.
fn strings_after<'a>(code: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(opening).skip(1).filter_map(|rest| Some(rest.split_once('"')?.0))
}

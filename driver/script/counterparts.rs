//! What to write for a name of LPC or the CD library that does not exist here.
//!
//! The table is a page of the manual, so `man`, the load error and `check` all say the same.

use rustc_hash::FxHashMap;

use crate::files::Files;

const PAGE: &str = "/doc/lpc-names.md";
/// The names under this heading are defined by a script, and not called by it.
const HOOKS: &str = "Hooks";

pub struct Counterpart {
    pub name: String,
    /// As LPC writes it: `sizeof(list)`.
    pub spelling: String,
    pub cure: Cure,
    /// Whole sentences, or nothing.
    pub note: String,
    pub is_hook: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cure {
    /// The form, with its code in backticks.
    Write(String),
    LeaveOut,
    NoCounterpart,
}

#[derive(Default)]
pub struct Counterparts {
    pub all: Vec<Counterpart>,
    numbers: FxHashMap<String, usize>,
}

impl Counterparts {
    pub fn of(files: &Files) -> Self {
        files.read(PAGE).map(|page| Self::read(&page)).unwrap_or_default()
    }

    /// A row is ``| `name(x)`, `other` | form | note |``.
    pub fn read(page: &str) -> Self {
        let (mut table, mut heading) = (Self::default(), "");
        for line in page.lines() {
            heading = line.strip_prefix("## ").unwrap_or(heading);
            let cells = if line.starts_with("| `") { cells(line) } else { Vec::new() };
            let [spellings, form, note] = &cells[..] else { continue };
            let cure = match form.as_str() {
                "Nothing" => Cure::LeaveOut,
                "No counterpart" => Cure::NoCounterpart,
                _ => Cure::Write(form.clone()),
            };
            for spelling in spellings.split('`').skip(1).step_by(2) {
                let name = spelling.split('(').next().unwrap_or(spelling).to_owned();
                table.numbers.insert(name.clone(), table.all.len());
                let (spelling, cure, note) = (spelling.to_owned(), cure.clone(), note.clone());
                table.all.push(Counterpart { name, spelling, cure, note, is_hook: heading == HOOKS });
            }
        }
        table
    }

    pub fn find(&self, name: &str) -> Option<&Counterpart> {
        self.numbers.get(name).map(|number| &self.all[*number])
    }
}

impl Counterpart {
    pub fn is_function(&self) -> bool {
        self.spelling != self.name
    }

    /// For the foot of a diagnostic.
    pub fn help(&self) -> String {
        self.with_note(match &self.cure {
            Cure::Write(form) => format!("did you mean {form}?"),
            Cure::LeaveOut => "leave it out.".to_owned(),
            Cure::NoCounterpart => "it has no counterpart here.".to_owned(),
        })
    }

    pub fn manual(&self) -> String {
        self.with_note(match &self.cure {
            Cure::Write(form) => format!("Write {form}."),
            Cure::LeaveOut => "Leave it out.".to_owned(),
            Cure::NoCounterpart => "It has no counterpart here.".to_owned(),
        })
    }

    fn with_note(&self, opening: String) -> String {
        if self.note.is_empty() { opening } else { format!("{opening} {}", self.note) }
    }
}

/// A `|` inside a cell is written `\|`.
fn cells(row: &str) -> Vec<String> {
    let row = row.replace("\\|", "\0");
    let inner = row.trim().trim_start_matches('|');
    inner.split_terminator('|').map(|cell| cell.trim().replace('\0', "|")).collect()
}

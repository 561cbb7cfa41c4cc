//! A game's own names win over those that were added after the edition that it was written for.
//!
//! To such a game a later function of `/std` is only a default, and `/std` and the driver call it under
//! another key. So the game's function of that name neither replaces it nor is called by surprise.

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use super::name::Name;
use crate::files::Files;

/// A game without this file is of the first edition.
pub const MARKER: &str = "/secure/edition";
/// The names that each edition added, one to a line.
const EDITIONS: [&str; 2] = [include_str!("../editions/1.txt"), include_str!("../editions/2.txt")];

/// The sets are empty for a game of the newest edition.
#[derive(Default)]
pub struct Edition {
    pub number: usize,
    /// The files of `/std` that came with the driver.
    standard: FxHashSet<Name>,
    /// The commands and the master, where the driver supplies them. They are of its edition, as `/std` is.
    supplied: FxHashSet<Name>,
    /// The heirs of `/std/game`. They are of the driver's edition too, or their formulas would not be called.
    adopted: RefCell<FxHashSet<Name>>,
    /// The later functions and constants, by file and name.
    later: FxHashSet<(Name, Name)>,
    /// The later functions, hooks and efuns whose names meant nothing in the game's edition.
    unheard_of: FxHashSet<Name>,
}

impl Edition {
    pub const NEWEST: usize = EDITIONS.len();

    pub fn of(files: &Files) -> Result<Self, String> {
        let mut edition = Self::asked_for(files)?;
        if edition.number < Self::NEWEST {
            let paths = files.standard_files_in_step();
            edition.supplied = paths.filter_map(|path| path.strip_suffix(".rhai").map(Name::of)).collect();
            edition.standard.extend(&edition.supplied);
        }
        Ok(edition)
    }

    fn asked_for(files: &Files) -> Result<Self, String> {
        let text = match files.read(MARKER) {
            Err(error) if error.is_missing() => return Ok(Self::numbered(&EDITIONS, 1)),
            text => text.map_err(|error| error.to_string())?,
        };
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let newest = Self::NEWEST;
        match lines.collect::<Vec<_>>().join(" ").parse() {
            Ok(number @ 1..) if number <= newest => Ok(Self::numbered(&EDITIONS, number)),
            Ok(number @ 1..) => Err(format!(
                "{MARKER} asks for edition {number}, and this driver's is {newest}; upgrade rhaimud"
            )),
            _ => Err(format!(
                "{MARKER} must hold a number from 1 to {newest}, and else only comments that begin with #"
            )),
        }
    }

    pub(super) fn numbered(editions: &[&str], number: usize) -> Self {
        let mut edition = Self { number, ..Self::default() };
        if number == editions.len() {
            return edition;
        }
        // The newest comes first, so that an earlier edition can take a name back.
        for (index, list) in editions.iter().enumerate().rev() {
            list.lines().for_each(|line| edition.add(line, index >= number));
        }
        edition
    }

    fn add(&mut self, line: &str, is_later: bool) {
        let mut words = line.split(' ');
        let (kind, first, second) = (words.next(), words.next().map(Name::of), words.next().map(Name::of));
        // A game can inherit a later class only by choice, and must be able to set it up.
        // So far `standard` has only the later files.
        let is_of_later_class = is_later && first.is_some_and(|file| self.standard.contains(&file));
        let name = match kind {
            Some("function") if is_of_later_class && line.contains(" create_") => None,
            Some("file") => return self.standard.extend(first),
            Some("constant") => return self.later.extend(first.zip(second).filter(|_| is_later)),
            Some("function") => {
                self.later.extend(first.zip(second).filter(|_| is_later));
                second
            }
            Some("hook" | "efun") => first,
            _ => None,
        };
        match name {
            Some(name) if is_later => self.unheard_of.insert(name),
            Some(name) => self.unheard_of.remove(&name),
            None => false,
        };
    }

    /// Whether that file of `/std` got that function or constant after the game's edition.
    pub fn is_later(&self, file: Name, name: Name) -> bool {
        self.later.contains(&(file, name)) || self.is_unheard_of(name) && self.is_in_step(file)
    }

    pub fn is_supplied(&self, file: &str) -> bool {
        self.is_in_step(Name::of(file))
    }

    fn is_in_step(&self, file: Name) -> bool {
        self.supplied.contains(&file) || self.adopted.borrow().contains(&file)
    }

    /// Notes that a file inherits a program, which has the parts that `has_part` tells of.
    pub fn note_heir(&self, file: Name, has_part: impl Fn(Name) -> bool) {
        // By a part, since an earlier game may have a `/std/game` of its own.
        if self.number < Self::NEWEST && has_part(Name::of("/std/game/founding")) {
            self.adopted.borrow_mut().insert(file);
        }
    }

    /// Whether the name got its meaning after the game's edition.
    #[inline]
    pub fn is_unheard_of(&self, name: Name) -> bool {
        self.unheard_of.contains(&name)
    }

    /// The key under which the driver and `/std` call a function.
    pub fn key_for_library(&self, name: Name) -> Name {
        if self.is_unheard_of(name) { name.set_apart() } else { name }
    }

    /// The key under which a file calls a function. A game may have added its own to its copy of the file.
    pub fn key_in(&self, file: Name, name: Name, defines_it: bool) -> Name {
        let is_standard = self.standard.contains(&file) || self.adopted.borrow().contains(&file);
        if is_standard && (!defines_it || self.is_later(file, name)) {
            self.key_for_library(name)
        } else {
            name
        }
    }
}

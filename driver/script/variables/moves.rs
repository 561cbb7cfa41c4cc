//! The list of files and folders that have moved, by which what was stored under an old path is found.

use std::cell::RefCell;
use std::rc::Rc;

use crate::files::{below, script_path};
use crate::script::base::Base;

/// Each line is `old -> new`. Of lines for one path, the last wins.
const LIST: &str = "/secure/moved";
const LONGEST_CHAIN: usize = 100;

pub struct Moves {
    base: Rc<Base>,
    moves: RefCell<List>,
}

#[derive(Default)]
struct List {
    text: String,
    /// Newest first, as old and new.
    pairs: Vec<(String, String)>,
}

impl Moves {
    pub(in crate::script) fn new(base: Rc<Base>) -> Self {
        Self { base, moves: RefCell::default() }
    }

    /// Where a script has gone, for as long as its own path has no file.
    pub fn moved_to(&self, path: &str) -> Option<String> {
        let step = |path: &String| {
            let pairs = &self.moves.borrow().pairs;
            // A file's own move comes before its folder's, which may be later.
            let moves = pairs.iter().rev().filter_map(|(old, new)| Some((old, transplant(path, old, new)?)));
            let (_, next) = moves.max_by_key(|(old, _)| old.len())?;
            Some(next).filter(|_| !self.has_script(path))
        };
        self.read_moves();
        std::iter::successors(step(&path.to_owned()), step).take(LONGEST_CHAIN).last()
    }

    /// The names, nearest first, that a script, a save file or a place had before. None has a file now.
    pub fn moved_from(&self, name: &str) -> Vec<String> {
        self.read_moves();
        let (pairs, mut found, mut next) = (&self.moves.borrow().pairs, vec![name.to_owned()], 0);
        while let Some(name) = found.get(next).filter(|_| next < LONGEST_CHAIN).cloned() {
            next += 1;
            for (old, new) in pairs {
                // What is stored in a folder that is in use again is that folder's.
                let is_vacant = |earlier: &String| {
                    !self.has_script(earlier) && (earlier == old || !self.base.files.is_folder(old))
                };
                found.extend(
                    transplant(&name, new, old)
                        .filter(|earlier| !found.contains(earlier) && is_vacant(earlier)),
                );
            }
        }
        found.split_off(1)
    }

    fn has_script(&self, path: &str) -> bool {
        self.base.files.exists(&format!("{path}.rhai"))
    }

    fn read_moves(&self) {
        let text = self.base.files.read(LIST).unwrap_or_default();
        if text == self.moves.borrow().text {
            return;
        }
        let mut pairs = Vec::new();
        for (line, number) in text
            .lines()
            .map(str::trim)
            .zip(1..)
            .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        {
            let path = |text: &str| script_path(text.trim(), "/").ok().filter(|path| path != "/");
            match line.split_once("->").and_then(|(old, new)| path(old).zip(path(new))) {
                Some(pair) => pairs.push(pair),
                None => self
                    .base
                    .tasks
                    .notice(log::Level::Warn, format!("{LIST}:{number}: write `/old/path -> /new/path`")),
            }
        }
        pairs.reverse();
        self.moves.replace(List { text, pairs });
    }
}

/// The path with `to` in place of `from`, if it is that or lies in that folder.
fn transplant(path: &str, from: &str, to: &str) -> Option<String> {
    below(path, from).map(|rest| if rest.is_empty() { to.to_owned() } else { format!("{to}/{rest}") })
}

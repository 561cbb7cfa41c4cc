//! The faults found so far, each kept once however many files run into it.

use rhai::{ImmutableString, Position};
use rustc_hash::FxHashSet;

use crate::script::Diagnostic;

#[derive(Default)]
pub struct Faults {
    kept: Vec<Diagnostic>,
    places: FxHashSet<(ImmutableString, Position)>,
    /// Each fault's message up to its guess, with its place.
    seen: FxHashSet<(Option<(ImmutableString, Position)>, String)>,
    /// The same of the faults that were found by reading.
    read: FxHashSet<String>,
}

impl Faults {
    /// Adds what the compiler says.
    pub fn add(&mut self, faults: impl IntoIterator<Item = Diagnostic>) {
        for fault in faults.into_iter().filter(|fault| !fault.is_allowed()) {
            let place = place_of(&fault);
            if self.seen.insert((place.clone(), gist(&fault).to_owned())) {
                self.places.extend(place);
                self.kept.push(fault);
            }
        }
    }

    /// Adds what was found by reading a file, unless the compiler has spoken of the same place.
    pub fn add_read(&mut self, faults: impl IntoIterator<Item = Diagnostic>) {
        for fault in faults {
            self.read.insert(gist(&fault).to_owned());
            self.add_once(fault);
        }
    }

    /// Adds what was found by running a file. A parent's fault may be worded anew for each heir,
    /// and a path that leads nowhere is known already if some file spells it out.
    pub fn add_met(&mut self, faults: impl IntoIterator<Item = Diagnostic>) {
        for fault in faults {
            if self.read.contains(gist(&fault)) {
                continue;
            }
            // A warning must not hide an error at its place.
            let place = place_of(&fault).filter(|place| fault.is_error && self.places.contains(place));
            let is_hiding = |kept: &Diagnostic| !kept.is_error && place_of(kept) == place;
            match place.as_ref().and_then(|_| self.kept.iter().position(is_hiding)) {
                Some(warning) => self.kept[warning] = fault,
                None => self.add_once(fault),
            }
        }
    }

    /// Adds the compiler's warnings, but for those on a line that has an error, which says more.
    pub fn add_slips(&mut self, slips: Vec<Diagnostic>) {
        let line_of = |fault: &Diagnostic| place_of(fault).map(|(file, at)| (file, at.line()));
        let faulty: FxHashSet<_> = self.kept.iter().filter(|fault| fault.is_error).map(line_of).collect();
        slips
            .into_iter()
            .filter(|slip| !faulty.contains(&line_of(slip)))
            .for_each(|slip| self.add_once(slip));
    }

    fn add_once(&mut self, fault: Diagnostic) {
        if place_of(&fault).is_none_or(|place| !self.places.contains(&place)) {
            self.add([fault]);
        }
    }

    pub fn in_order(mut self) -> Vec<Diagnostic> {
        tiny_sort::stable::sort_by_key(&mut self.kept, place_of);
        self.kept
    }
}

fn place_of(fault: &Diagnostic) -> Option<(ImmutableString, Position)> {
    fault.place.as_ref().map(|(source, position)| (source.path.clone(), *position))
}

fn gist(fault: &Diagnostic) -> &str {
    fault.message.split_once("; did you mean").map_or(&fault.message, |(gist, _)| gist)
}

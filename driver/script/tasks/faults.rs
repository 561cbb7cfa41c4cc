//! The latest reports of errors, kept so that a wizard can read those that nobody saw.

use std::collections::VecDeque;

use rhai::ImmutableString;
use serde::{Deserialize, Serialize};

use crate::files::area_of;
use crate::store::{Note, Shelf, Write};

const MOST_KEPT: usize = 500;
/// So that one faulty area cannot push out the errors of the others.
const MOST_PER_AREA: usize = 50;
const LONGEST_REPORT: usize = 8_000;

#[derive(Serialize, Deserialize)]
pub struct Fault {
    /// It grows with each report, and a repeat takes a new one.
    pub number: i64,
    pub time: i64,
    pub repeats: i64,
    pub report: String,
    /// The scripts that the report names, innermost first.
    pub files: Vec<String>,
    /// The character who was acting.
    pub player: Option<String>,
    area: String,
}

#[derive(Default)]
pub struct Faults {
    /// Oldest first.
    pub kept: VecDeque<Fault>,
    /// The numbers of those that have a note, in order.
    stored: Vec<i64>,
}

impl Faults {
    /// The name of a fault's note is this and its number.
    pub const NOTES: &str = "error ";

    /// Takes up those of earlier boots.
    pub fn restore(&mut self, notes: Vec<(String, Note)>) {
        self.kept = notes.iter().filter_map(|(_, note)| note.read().ok()).collect();
        tiny_sort::stable::sort_by_key(self.kept.make_contiguous(), |fault| fault.number);
        self.stored = self.kept.iter().map(|fault| fault.number).collect();
    }

    /// What brings the notes up to date. It joins a commit that is made anyway, so a flood writes no more often.
    pub fn take_writes(&mut self) -> Vec<Write> {
        if self.kept.back().map(|last| &last.number) == self.stored.last() {
            return Vec::new();
        }
        let name = |number: i64| format!("{}{number}", Self::NOTES);
        let now = self.kept.iter().map(|fault| fault.number).collect();
        let before = std::mem::replace(&mut self.stored, now);
        let new = self.kept.iter().filter(|fault| before.binary_search(&fault.number).is_err());
        let gone = before.iter().filter(|number| self.stored.binary_search(number).is_err());
        let mut writes: Vec<_> = new.map(|fault| Write::Note(name(fault.number), Note::of(fault))).collect();
        writes.extend(gone.map(|number| Write::Drop(Shelf::Note, name(*number))));
        writes
    }

    pub fn record(&mut self, report: &str, files: Vec<String>, player: Option<ImmutableString>, time: i64) {
        let report = &report[..report.floor_char_boundary(LONGEST_REPORT)];
        let player = player.map(String::from);
        let number = self.kept.back().map_or(1, |last| last.number + 1);
        let same = self.kept.iter().rposition(|old| old.report == report && old.player == player);
        if let Some(old) = same.and_then(|at| self.kept.remove(at)) {
            return self.kept.push_back(Fault { number, time, repeats: old.repeats + 1, ..old });
        }
        let mut areas = files.iter().map(|file| area_of(file));
        let area = areas.find(|area| *area != "/std").unwrap_or_default().to_owned();
        let mut alike = self.kept.iter().enumerate().filter(|(_, old)| old.area == area);
        let oldest_alike = alike.next().filter(|_| 1 + alike.count() >= MOST_PER_AREA).map(|(at, _)| at);
        if let Some(at) = oldest_alike.or((self.kept.len() >= MOST_KEPT).then_some(0)) {
            self.kept.remove(at);
        }
        self.kept.push_back(Fault {
            number,
            time,
            repeats: 1,
            report: report.to_owned(),
            files,
            player,
            area,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(faults: &mut Faults, message: usize, area: &str) {
        let files = vec!["/std/room.rhai".to_owned(), format!("{area}/hall.rhai")];
        faults.record(&format!("error {message} in {area}"), files, None, 0);
    }

    #[test]
    fn a_flood_pushes_out_only_its_own_area() {
        let mut faults = Faults::default();
        record(&mut faults, 0, "/w/ann");
        (0..MOST_KEPT).for_each(|message| record(&mut faults, message, "/w/bob"));
        assert_eq!(faults.kept.len(), 1 + MOST_PER_AREA);
        assert_eq!(faults.kept[0].files, ["/std/room.rhai", "/w/ann/hall.rhai"]);
    }

    #[test]
    fn many_areas_together_are_bounded() {
        let mut faults = Faults::default();
        (0..2 * MOST_KEPT).for_each(|area| record(&mut faults, 0, &format!("/d/a{area}")));
        assert_eq!(faults.kept.len(), MOST_KEPT);
    }
}

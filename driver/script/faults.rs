//! The latest reports of errors, kept so that a wizard can read those that nobody saw.

use std::collections::VecDeque;

use rhai::ImmutableString;

use crate::files::area_of;

const MOST_KEPT: usize = 500;
/// So that one faulty area cannot push out the errors of the others.
const MOST_PER_AREA: usize = 50;
const LONGEST_REPORT: usize = 8_000;

pub struct Fault {
    /// It grows with each report, and a repeat takes a new one.
    pub number: i64,
    pub time: i64,
    pub repeats: i64,
    pub report: String,
    /// The scripts that the report names, innermost first.
    pub files: Vec<String>,
    /// The character who was acting.
    pub player: Option<ImmutableString>,
    area: String,
}

#[derive(Default)]
pub struct Faults {
    /// Oldest first.
    pub kept: VecDeque<Fault>,
}

impl Faults {
    pub fn record(&mut self, report: &str, player: Option<ImmutableString>, time: i64) {
        let report = &report[..report.floor_char_boundary(LONGEST_REPORT)];
        let number = self.kept.back().map_or(1, |last| last.number + 1);
        let same = self.kept.iter().rposition(|old| old.report == report && old.player == player);
        if let Some(old) = same.and_then(|at| self.kept.remove(at)) {
            return self.kept.push_back(Fault { number, time, repeats: old.repeats + 1, ..old });
        }
        let files = files_named_in(report);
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

/// Reads the lines `--> /file.rhai:1:2` of a diagnostic, `in f at /file.rhai:1 (/object#3)` of a trace,
/// and those that begin with a script's name.
fn files_named_in(report: &str) -> Vec<String> {
    let places = report.lines().map(str::trim_start).filter_map(|line| {
        let traced = || Some(line.strip_prefix("in ")?.split_once(" at ")?.1);
        line.strip_prefix("--> ")
            .or(line.strip_prefix("error: "))
            .or_else(traced)
            .unwrap_or(line)
            .split_once(".rhai")
    });
    let mut files = Vec::new();
    for (file, rest) in places {
        let object = rest.split_once(" (").and_then(|(_, name)| name.strip_suffix(')')?.split('#').next());
        for path in [file].into_iter().chain(object).map(|path| format!("{path}.rhai")) {
            if crate::files::resolve(&path, "/").is_ok_and(|plain| plain == path) && !files.contains(&path) {
                files.push(path);
            }
        }
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(message: usize, area: &str) -> String {
        format!("error: {message}\n --> /std/room.rhai:1:1\n  in f at /std/room.rhai:1 ({area}/my hall#4)")
    }

    #[test]
    fn a_flood_pushes_out_only_its_own_area() {
        let mut faults = Faults::default();
        faults.record(&report(0, "/w/ann"), None, 0);
        (0..MOST_KEPT).for_each(|message| faults.record(&report(message, "/w/bob"), None, 0));
        assert_eq!(faults.kept.len(), 1 + MOST_PER_AREA);
        assert_eq!(faults.kept[0].files, ["/std/room.rhai", "/w/ann/my hall.rhai"]);
    }

    #[test]
    fn many_areas_together_are_bounded() {
        let mut faults = Faults::default();
        (0..2 * MOST_KEPT).for_each(|area| faults.record(&report(0, &format!("/d/a{area}")), None, 0));
        assert_eq!(faults.kept.len(), MOST_KEPT);
    }
}

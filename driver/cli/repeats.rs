//! Folds the log's repeated lines into counts, however they alternate.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::IpAddr;

use log::Level;
use rustc_hash::FxHashMap;

/// How often a line is written before it is only counted.
const SHOWN: usize = 3;
const MOST_KINDS: usize = 4096;
const LONGEST_SAMPLE: usize = 1000;

#[derive(Clone)]
pub struct Line {
    pub level: Level,
    pub target: String,
    pub text: String,
}

#[derive(Default)]
pub struct Repeats {
    times_seen: FxHashMap<u64, usize>,
    /// The first of each kind that has been folded since the last summaries.
    samples: Vec<(u64, Line)>,
}

impl Repeats {
    /// Counts the line, and says whether it is to be left out.
    pub fn folds(&mut self, line: &Line) -> bool {
        // Tools such as fail2ban count the lines about an address.
        if line.text.split_once(' ').is_some_and(|(first, _)| first.parse::<IpAddr>().is_ok()) {
            return false;
        }
        let kind = kind_of(line);
        if self.times_seen.len() >= MOST_KINDS && !self.times_seen.contains_key(&kind) {
            return false;
        }
        let times = self.times_seen.entry(kind).or_default();
        *times += 1;
        if *times == SHOWN + 1 {
            let text = line.text[..line.text.floor_char_boundary(LONGEST_SAMPLE)].to_owned();
            self.samples.push((kind, Line { text, ..line.clone() }));
        }
        *times > SHOWN
    }

    /// A line for each kind that was folded. Those stay folded, and the others are forgotten.
    pub fn summaries(&mut self) -> Vec<Line> {
        let times_seen = std::mem::take(&mut self.times_seen);
        let summaries = self.samples.drain(..).map(|(kind, line)| {
            self.times_seen.insert(kind, SHOWN);
            let more = times_seen[&kind] - SHOWN;
            let plural = if more == 1 { "" } else { "s" };
            Line { text: format!("repeated {more} more time{plural}: {}", line.text), ..line }
        });
        summaries.collect()
    }
}

/// The same fault in each clone of a file is one kind, though its trace has the clone's number.
fn kind_of(line: &Line) -> u64 {
    let mut hasher = DefaultHasher::new();
    line.level.hash(&mut hasher);
    for part in line.text.split('#') {
        let after_number = part.trim_start_matches(|character: char| character.is_ascii_digit());
        let is_clone = line.level <= Level::Warn && after_number.starts_with(')');
        if is_clone { after_number } else { part }.hash(&mut hasher);
    }
    hasher.finish()
}

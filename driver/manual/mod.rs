//! The manual as plain text: the pages in `/doc`, and a reference that is made when it is asked
//! for, from the doc comments of the efuns, the hooks and `/std`, and from the tables of
//! settings and of LPC's names.

mod library;
mod markdown;
mod reference;
#[cfg(test)]
mod tests;

use crate::files::Files;
use crate::script::{Counterparts, Efun, hooks};

const EXAMPLES: &str = "/doc/examples/README.md";
const SUMMARY_COLUMNS: usize = 76;

pub struct Manual {
    entries: Vec<Entry>,
    /// How many of the entries are of this driver's own names. Those of LPC's follow.
    own: usize,
}

/// One page, class, function, constant or setting.
struct Entry {
    /// What it can be asked for by. The first is the one to show.
    names: Vec<String>,
    /// What a search looks through.
    prose: String,
    /// Each paragraph is one line, to be wrapped for its reader.
    text: String,
}

impl Manual {
    pub fn new(files: &Files, efuns: impl Iterator<Item = &'static Efun>) -> Self {
        let efuns: Vec<_> = efuns.collect();
        let (classes, pages) = (library::classes(files), pages(files));
        // Where several share a name, the short ones come first.
        let mut entries: Vec<_> = efuns.iter().copied().map(reference::efun).collect();
        entries.extend(classes.iter().flat_map(reference::members));
        entries.extend(hooks::ALL.iter().map(reference::hook));
        entries.extend(reference::of_the_language());
        entries.extend(reference::each_setting());
        entries.extend([
            reference::contents(&pages),
            reference::efun_list(&efuns),
            reference::class_list(&classes),
            reference::setting_list(),
        ]);
        entries.extend(pages);
        entries.extend(classes.iter().map(|class| reference::class(class, &classes)));
        let own = entries.len();
        entries.extend(Counterparts::of(files).all.iter().map(reference::counterpart));
        Self { entries, own }
    }

    /// All that has that name, or with none the table of contents. The name may be written as a
    /// call or as a file.
    pub fn read(&self, topic: Option<&str>) -> Option<String> {
        let topic = topic.unwrap_or(reference::CONTENTS).trim().trim_start_matches("./");
        let topic = ["()", ".rhai", ".md"].iter().find_map(|end| topic.strip_suffix(end)).unwrap_or(topic);
        let is_asked_for = |entry: &&Entry| entry.names.iter().any(|name| name.eq_ignore_ascii_case(topic));
        let (own, of_lpc) = self.entries.split_at(self.own);
        let own: Vec<_> = own.iter().filter(is_asked_for).collect();
        // `can_see` is not LPC's `CAN_SEE`.
        let of_lpc =
            of_lpc.iter().filter(is_asked_for).filter(|entry| own.is_empty() || entry.names[0] == topic);
        let texts: Vec<_> = of_lpc.chain(own.iter().copied()).map(|entry| &*entry.text).collect();
        (!texts.is_empty()).then(|| texts.join("\n"))
    }

    /// Every name that `read` knows, in order of the alphabet.
    pub fn topics(&self) -> Vec<&str> {
        let mut names: Vec<_> =
            self.entries.iter().flat_map(|entry| &entry.names).map(String::as_str).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// A line for each topic that has all the words in its name or in one paragraph. Those that
    /// have them in the name come first.
    pub fn search(&self, words: &str) -> Vec<String> {
        let words = words.to_lowercase();
        let mut words: Vec<_> = words.split_whitespace().collect();
        words.sort_unstable();
        words.dedup();
        let has_words = |text: &str| {
            let text = text.to_lowercase();
            !words.is_empty() && words.iter().all(|word| text.contains(word))
        };
        let mut found: Vec<_> = (self.entries.iter())
            .filter_map(|entry| {
                let name = entry.names[0].as_str();
                let paragraph = entry.prose.lines().find(|line| has_words(&format!("{name} {line}")))?;
                Some((!has_words(name), name, paragraph))
            })
            .collect();
        tiny_sort::stable::sort_by_key(&mut found, |(is_in_text, name, _)| (*is_in_text, *name));
        found.dedup_by_key(|(_, name, _)| *name);
        found.into_iter().map(|(_, name, paragraph)| summary(name, paragraph, &words)).collect()
    }
}

fn pages(files: &Files) -> Vec<Entry> {
    let own = (files.list("/doc").into_iter())
        .filter_map(|file| Some((file.strip_suffix(".md")?.to_owned(), format!("/doc/{file}"))));
    own.chain([("examples".to_owned(), EXAMPLES.to_owned())])
        .map(|(name, path)| {
            let text = match files.read(&path) {
                Ok(page) => markdown::as_text(&page),
                Err(error) => format!("{error}\n"),
            };
            Entry { names: vec![name.clone(), format!("/doc/{name}")], prose: text.clone(), text }
        })
        .collect()
}

/// The name, and as much as fits on its line of the first sentence that has one of the words.
fn summary(name: &str, paragraph: &str, words: &[&str]) -> String {
    let has_word = |sentence: &&str| words.iter().any(|word| sentence.to_lowercase().contains(word));
    let sentence = paragraph.split_inclusive(". ").find(has_word).unwrap_or(paragraph);
    let line = format!("{name:<20} {}", sentence.split_whitespace().collect::<Vec<_>>().join(" "));
    match line.char_indices().nth(SUMMARY_COLUMNS) {
        Some((end, _)) => format!("{}...", line[..end].rsplit_once(' ').map_or(&line[..end], |cut| cut.0)),
        None => line,
    }
}

//! Finds the paths in a store that no longer load, even by way of the list of moved files.

use std::collections::{BTreeMap, BTreeSet};

use super::trial::Stage;
use crate::files::Files;
use crate::game::BootError;
use crate::recover::alarm_owner_in;
use crate::settings::Settings;
use crate::store::{Contents, is_place};

const HOLDERS_NAMED: usize = 5;

/// What depends on one path.
#[derive(Default)]
struct Stored<'a> {
    things: usize,
    places: usize,
    things_in_places: usize,
    alarms: usize,
    holders: BTreeSet<&'a str>,
    /// A place that has a name of its own tells only its area, which is a folder.
    may_be_folder: bool,
}

/// A sentence for each such path.
pub fn stranded(settings: &Settings, files: &Files, contents: &Contents) -> Result<Vec<String>, BootError> {
    let mut stage = Stage::new(settings, files, None, None)?;
    let mut lines = Vec::new();
    for (path, stored) in by_path(contents) {
        let is_area = |path: &str| stored.may_be_folder && stored.things == 0 && files.is_folder(path);
        let now = stage.host().variables.moves.moved_to(&path).unwrap_or_else(|| path.clone());
        if path.is_empty() || is_area(&path) || is_area(&now) {
            continue;
        }
        let (fault, remedy) = if !files.exists(&format!("{now}.rhai")) {
            ("is gone", format!("Put it back, or add `{now} -> /its/new/path` to /secure/moved."))
        } else if stage.compile(&now).is_err() {
            ("does not compile", "It waits until the file is mended.".to_owned())
        } else {
            continue;
        };
        let moved = if now == path { String::new() } else { format!(" has moved to {now}, which") };
        lines.push(format!("{path}{moved} {fault}, and the store has {}. {remedy}", stored.in_words()));
    }
    Ok(lines)
}

fn by_path(contents: &Contents) -> BTreeMap<String, Stored<'_>> {
    let mut found: BTreeMap<String, Stored> = BTreeMap::new();
    let records =
        contents.records.iter().map(|(name, it)| (name, &it.entries, it.header.loss, is_place(name)));
    let lots = contents.lots.values().map(|lot| (&lot.name, &lot.entries, None, false));
    for (name, entries, loss, is_place) in records.chain(lots) {
        // What cannot be unpacked is a fault in the books, which the audit reports.
        let mut entries = entries.unpack().unwrap_or_default();
        entries.retain(|entry| !entry.is_void(loss));
        if is_place {
            let stored = of_owner(&mut found, name);
            stored.places += 1;
            stored.things_in_places += entries.len();
        }
        for entry in entries {
            let stored = found.entry(entry.path).or_default();
            stored.things += 1;
            stored.holders.insert(name);
        }
    }
    for owner in contents.notes.keys().filter_map(|name| alarm_owner_in(name)).filter(|owner| is_place(owner))
    {
        of_owner(&mut found, owner).alarms += 1;
    }
    found
}

/// The row for the code that makes the place, or is the blueprint, of that name.
fn of_owner<'a, 'b>(found: &'b mut BTreeMap<String, Stored<'a>>, name: &'a str) -> &'b mut Stored<'a> {
    let (path, own_name) = name.split_once("/:").unwrap_or((name, ""));
    let stored = found.entry(path.to_owned()).or_default();
    stored.may_be_folder |= !own_name.is_empty() && !own_name.starts_with('@');
    stored.holders.extend(own_name.split_once('@').map(|(_, character)| character));
    stored
}

impl Stored<'_> {
    fn in_words(&self) -> String {
        let parts = [
            (self.things, "thing(s)".to_owned()),
            (self.places, format!("place(s) holding {} thing(s)", self.things_in_places)),
            (self.alarms, "lasting alarm(s)".to_owned()),
        ];
        let parts =
            parts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{count} {what}"));
        let what = parts.collect::<Vec<_>>().join(" and ");
        let named = self.holders.iter().take(HOLDERS_NAMED).copied().collect::<Vec<_>>().join(", ");
        match self.holders.len() {
            0 => format!("{what} of it"),
            1..=HOLDERS_NAMED => format!("{what} of it, for {named}"),
            all => format!("{what} of it, for {named} and {} more", all - HOLDERS_NAMED),
        }
    }
}

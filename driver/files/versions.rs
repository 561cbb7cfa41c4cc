//! Tells when a script that changed on disk has become a new version, and is not still on its way.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use cap_std::time::SystemTime;

use super::disk::Disk;
use super::mounts::MOUNTS;
use super::path::{SCRIPT_SUFFIX, below, folder_of, is_meant_as_script};

/// An editor saves in several steps; this much quiet means that it has finished.
pub(super) const QUIET: Duration = Duration::from_millis(100);
/// How long a report may lag behind its change.
const LAG: Duration = Duration::from_millis(500);
/// The wait for more of a file that is missing, blank or looks cut short.
const PAUSE_IN_AN_UPLOAD: Duration = Duration::from_secs(2);
/// The same while its writer has not closed it, and perhaps never will.
const PAUSE_WHILE_OPEN: Duration = Duration::from_secs(30);
/// A text that ends in these many bytes of the last version has arrived whole.
const ENDING_BYTES: usize = 48;
/// Less than the shortest declaration: a file that lost no more has been edited, not cut short.
const SMALL_LOSS: u64 = 7;

/// What the system said of a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    /// It was written, and is still open.
    Writing,
    Closed,
    Renamed,
    Touched,
}

impl Sign {
    pub fn then(self, later: Sign) -> Sign {
        if later == Sign::Touched && self == Sign::Writing { self } else { later }
    }
}

/// A file's size and date.
type Stamp = (u64, Option<SystemTime>);

struct Version {
    stamp: Stamp,
    /// Empty for a blank file.
    ending: Vec<u8>,
}

struct Change {
    /// `None` if only a probe has seen it.
    sign: Option<Sign>,
    stamp: Option<Stamp>,
    since: Instant,
    /// How long it must stay as it is.
    wait: Duration,
    /// It has been seen unfinished, so it is coming in pieces.
    was_unfinished: bool,
}

pub(super) struct Versions {
    disk: Arc<Disk>,
    /// By path, with the suffix. A folder that moves away does not say what it held.
    known: BTreeMap<String, Version>,
    changes: BTreeMap<String, Change>,
    /// Where each link leads. The system reports only the real name.
    links: HashMap<String, Option<String>>,
}

impl Versions {
    pub fn new(disk: Arc<Disk>) -> Self {
        let mut versions =
            Self { disk, known: BTreeMap::new(), changes: BTreeMap::new(), links: HashMap::new() };
        for path in versions.scripts_at(MOUNTS.iter().map(|mount| mount.in_game)) {
            versions.known.extend(versions.version(&path).map(|version| (path, version)));
        }
        versions
    }

    /// Notes that something happened to a file or a folder.
    pub fn hear(&mut self, path: &str, sign: Sign, at: Instant) {
        let aliases = self.links.iter().filter_map(|(link, target)| {
            let target = target.as_deref()?;
            let inside =
                below(path, target).filter(|rest| !rest.is_empty()).map(|rest| format!("{link}/{rest}"));
            inside.or_else(|| below(target, path).map(|_| link.clone()))
        });
        let places: Vec<String> = aliases.chain([path.to_owned()]).collect();
        for script in self.scripts_at(places.iter().map(String::as_str)) {
            let is_unchanged = self.stamp(&script) == self.known.get(&script).map(|known| known.stamp);
            // What happens to a folder says little of each file in it.
            let is_named = places.contains(&script);
            if is_named || !is_unchanged || self.changes.contains_key(&script) {
                self.note(script, Some(if is_named { sign } else { Sign::Touched }), at);
            }
        }
    }

    /// Looks for changes of which the system has said nothing.
    pub fn probe(&mut self) {
        for script in self.scripts_at(MOUNTS.iter().map(|mount| mount.in_game)) {
            if !self.changes.contains_key(&script)
                && self.stamp(&script) != self.known.get(&script).map(|known| known.stamp)
            {
                self.note(script, None, Instant::now());
            }
        }
    }

    /// The script paths of the changes that are not over.
    pub fn unfinished(&self) -> BTreeSet<String> {
        self.changes.keys().filter_map(|path| path.strip_suffix(SCRIPT_SUFFIX)).map(String::from).collect()
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.changes.values().map(|change| change.since + change.wait).min()
    }

    /// The script paths of the changes that are over, and a file among them that only a probe saw.
    pub fn take_finished(&mut self) -> (Vec<String>, Option<String>) {
        let now = Instant::now();
        let due: Vec<_> =
            self.changes.extract_if(.., |_, change| change.since + change.wait <= now).collect();
        let (mut scripts, mut unreported) = (Vec::new(), None);
        for (path, change) in due {
            let version = self.version(&path);
            if version.as_ref().map(|version| version.stamp) != change.stamp {
                let sign = change.sign;
                self.changes.insert(path.clone(), change);
                self.note(path, sign, now);
                continue;
            }
            let exists = version.is_some();
            let earlier = match version {
                Some(version) => self.known.insert(path.clone(), version),
                None => self.known.remove(&path),
            };
            if exists || earlier.is_some() {
                // One that is misnamed goes by its whole name.
                scripts
                    .extend(path.strip_suffix(SCRIPT_SUFFIX).or(exists.then_some(&path)).map(String::from));
                unreported = change.sign.is_none().then_some(path).or(unreported);
            }
        }
        (scripts, unreported)
    }

    fn note(&mut self, path: String, sign: Option<Sign>, since: Instant) {
        let earlier = self.changes.remove(&path);
        let was_unfinished = earlier.as_ref().is_some_and(|earlier| earlier.was_unfinished);
        let sign = earlier.and_then(|earlier| earlier.sign).into_iter().chain(sign).reduce(Sign::then);
        let found = self.version(&path);
        let is_unfinished = match (&found, self.known.get(&path)) {
            (None, _) => true,
            (Some(found), _) if found.ending.is_empty() => true,
            _ if sign == Some(Sign::Renamed) => false,
            (Some(_), None) => was_unfinished,
            (Some(found), Some(known)) if !known.ending.is_empty() && found.ending == known.ending => false,
            (Some(found), Some(known)) => was_unfinished || found.stamp.0 + SMALL_LOSS < known.stamp.0,
        };
        let wait = match sign {
            Some(Sign::Writing) if is_unfinished && found.is_some() => PAUSE_WHILE_OPEN,
            // A container may pass on a write from outside, and never its close.
            Some(Sign::Writing) => PAUSE_IN_AN_UPLOAD,
            _ if is_unfinished => PAUSE_IN_AN_UPLOAD,
            Some(_) => QUIET,
            None => LAG,
        };
        let (stamp, was_unfinished) = (found.map(|found| found.stamp), was_unfinished || is_unfinished);
        self.changes.insert(path, Change { sign, stamp, since, wait, was_unfinished });
    }

    fn stamp(&self, path: &str) -> Option<Stamp> {
        let metadata = self.disk.metadata(path).filter(cap_std::fs::Metadata::is_file)?;
        Some((metadata.len(), metadata.modified().ok()))
    }

    fn version(&self, path: &str) -> Option<Version> {
        let stamp = self.stamp(path)?;
        // Why a file cannot be read is for the reload to report.
        let bytes = self.disk.read(path).unwrap_or_else(|error| error.to_string().into_bytes());
        let text = bytes.trim_ascii_end();
        Some(Version { stamp, ending: text[text.len().saturating_sub(ENDING_BYTES)..].to_vec() })
    }

    /// The scripts that were, or now are, at or below the places.
    fn scripts_at<'a>(&mut self, places: impl Iterator<Item = &'a str>) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for place in places {
            let near = self.known.range(place.to_owned()..).take_while(|(path, _)| path.starts_with(place));
            let earlier =
                near.map(|(path, _)| path).chain(self.changes.get_key_value(place).map(|(path, _)| path));
            found.extend(earlier.filter(|path| below(path, place).is_some()).cloned());
            self.find_scripts(place, &mut found);
        }
        found
    }

    fn find_scripts(&mut self, path: &str, found: &mut BTreeSet<String>) {
        let Some(kind) = self.disk.kind(path) else {
            self.links.remove(path);
            return;
        };
        let is_folder = if kind.is_symlink() { self.follow(path) } else { kind.is_dir() };
        if is_folder {
            self.disk.children(path).iter().for_each(|child| self.find_scripts(child, found));
        } else if is_meant_as_script(path) {
            found.insert(path.into());
        }
    }

    /// Notes a link, and says whether to look inside. One behind another may form a loop.
    fn follow(&mut self, link: &str) -> bool {
        let target = self.disk.real_path(link);
        let is_new = self.links.insert(link.into(), target.clone()).is_none();
        if is_new && target.is_none() {
            log::warn!(
                "{link} is a link that scripts cannot follow: it must be relative, and lead to their own folders"
            );
        }
        self.disk.real_path(folder_of(link)).as_deref() == Some(folder_of(link))
            && self.disk.metadata(link).is_some_and(|metadata| metadata.is_dir())
    }
}

//! Answers the running game's questions about its wizards' drafts.
//!
//! A draft runs with the rights that it would have once saved, and the index that all other answers
//! come from has only the scripts that the master lets its wizard read.

use serde_json::{Value, json};

use super::completion::completions;
use super::cursor::Cursor;
use super::findings::findings;
use super::places::Point;
use super::project::Project;
use super::symbols::hover;
use crate::check::{Index, Wizard};
use crate::game::{Advice, Adviser, Consultation};
use crate::script::Compiled;
use crate::world::{Draft, Inquiry};

/// Findings or completions in one answer.
const MOST_ITEMS: usize = 100;
/// In bytes. A script may throw a text of any length.
const LONGEST_TEXT: usize = 4000;

#[derive(Default)]
struct Drafts {
    index: Index,
    /// The game's count of changes when the index was read.
    changes: Option<u64>,
    compiled: Compiled,
}

pub fn new_adviser() -> Box<dyn Adviser> {
    Box::<Drafts>::default()
}

impl Adviser for Drafts {
    fn advise(&mut self, Consultation { draft, settings, files, stored, changes }: Consultation) -> Advice {
        let Draft { wizard, inquiry, path, text, line, character } = draft;
        if self.changes.replace(changes) != Some(changes) {
            self.index.refresh(&files);
            self.compiled = Compiled::default();
        }
        let (compiled, wizard) = (self.compiled.clone(), Some(Wizard { name: wizard, stored }));
        let mut project = Project { compiled, wizard, ..Project::new(settings, files) };
        // Asked before the draft is laid on, which may be one of the master.
        let mut stage = project.stage().map_err(|error| error.to_string())?;
        if !stage.may_read(&path) {
            return Err("Nothing can be checked while the master on disk does not load.".to_owned());
        }
        project.index = self.index.only(|path| stage.may_read(path));
        drop(stage);
        project.edit(&path, &text);
        let cursor = || Cursor::at(&project, &path, Point { line, character });
        let mut answer = match inquiry {
            Inquiry::Check => {
                let mut found = findings(&project, &path);
                tiny_sort::stable::sort_by_key(&mut found, |finding| !finding.is_error);
                listed(found)
            }
            Inquiry::Complete => cursor().as_ref().map(completed).unwrap_or_default(),
            Inquiry::Hover => {
                json!(cursor().and_then(|at| Some(json!({ "range": at.range(), "text": hover(&at)? }))))
            }
        };
        shorten(&mut answer);
        Ok(answer)
    }
}

/// Those that begin with what is typed, and then those that hold it.
fn completed(cursor: &Cursor) -> Value {
    let (mut items, begun, range) = completions(cursor);
    let begun = begun.to_lowercase();
    items.retain(|item| item.label.to_lowercase().contains(&begun));
    let (mut items, others): (Vec<_>, Vec<_>) =
        items.into_iter().partition(|item| item.label.to_lowercase().starts_with(&begun));
    items.extend(others);
    let mut answer = listed(items);
    answer["range"] = json!(range);
    answer
}

fn listed<T: serde::Serialize>(items: Vec<T>) -> Value {
    json!({ "items": items[..items.len().min(MOST_ITEMS)], "more": items.len() > MOST_ITEMS })
}

fn shorten(value: &mut Value) {
    match value {
        Value::String(text) => text.truncate(text.floor_char_boundary(LONGEST_TEXT)),
        Value::Array(items) => items.iter_mut().for_each(shorten),
        Value::Object(entries) => entries.values_mut().for_each(shorten),
        _ => {}
    }
}

//! Stores a thing and brings it back, as a quit and a login would.

use std::time::Instant;

use rhai::{Array, Dynamic, Map};

use super::index::Index;
use super::script::{Script, Via};
use crate::efuns::Context;
use crate::recover::{Terms, opts_out, read_answer, remake};
use crate::script::{Diagnostic, Fallible, Held, Host, Name, is_library, text_of};
use crate::store::{Entry, Kind};
use crate::text::and_list;
use crate::world::Obj;

/// A new thing's argument is near its limit when less than this fraction is left for counts to grow.
const SPARE_FRACTION: usize = 8;
/// How many numbers and flags in one variable are varied.
const MOST_VARIED: usize = 16;

struct Trial<'a> {
    index: &'a Index,
    host: &'a Host,
    script: &'a Script,
    thing: &'a Obj,
    owner: &'a Obj,
    kind: Kind,
    terms: Terms,
    began: Instant,
}

/// `thing` is a new clone of the script, which `owner` holds.
pub fn try_out(
    index: &Index,
    host: &Context,
    script: &Script,
    thing: &Obj,
    owner: &Obj,
) -> Fallible<Option<Diagnostic>> {
    // A thing that answers both is stored by auto-load.
    for kind in [Kind::AutoLoad, Kind::Recover] {
        let terms = host.recovery().terms(kind);
        let trial = Trial { index, host, script, thing, owner, kind, terms, began: Instant::now() };
        let answer = trial.ask(thing)?;
        if !opts_out(&answer) {
            return trial.judge(&answer);
        }
    }
    Ok(None)
}

impl Trial<'_> {
    fn judge(&self, answer: &Dynamic) -> Fallible<Option<Diagnostic>> {
        let Terms { query, init, longest } = self.terms;
        let text = text_of(answer);
        let at_query = |fault| Ok(Some(self.at(query, fault)));
        let gives = format!("it gives {text:?}");
        let entry = match self.read(answer) {
            Ok(entry) => entry,
            Err(_) if answer.is_string() && self.lacks_colon(&text) => {
                let fault = Diagnostic::error(format!(
                    "`{query}` must give the file's path, a colon and the argument"
                ));
                return at_query(fault.help(format!("{gives}; start with `${{MASTER}}:`")));
            }
            Err(failure) => {
                let reason = crate::script::Report::of(&failure).diagnostic().message;
                return at_query(Diagnostic::error(format!("`{query}` is refused: {reason}")).help(gives));
            }
        };
        let is_own = self.thing.path == entry.path;
        let Some(argument) = &entry.argument else {
            let fault = Diagnostic::warning(format!("`{query}` gives no colon, so `{init}` is never called"));
            let is_meant =
                is_own && self.distance(init).is_some_and(|init| Some(init) <= self.distance(query));
            return if is_meant { at_query(fault.help(gives)) } else { Ok(None) };
        };
        if is_own && !argument.is_empty() && self.distance(init).is_none() {
            return at_query(
                Diagnostic::warning(format!("there is no `{init}` to take this argument back")).help(gives),
            );
        }
        if let Some(again) = self.after_trip(&entry)?.filter(|again| is_own && *again != text) {
            let fault = Diagnostic::warning("the thing does not come back as it was stored");
            return Ok(Some(
                self.at(init, fault.help(format!("`{query}` gives {text:?} before, and {again:?} after"))),
            ));
        }
        if argument.len() > longest - longest / SPARE_FRACTION {
            let fault = Diagnostic::warning(format!(
                "a new thing's argument already takes {} of {longest} bytes",
                argument.len()
            ));
            return at_query(fault.cure("once play makes it longer than that, the thing is not kept"));
        }
        if is_own { self.lost_variables(&text) } else { Ok(None) }
    }

    /// Whether the answer fails for not starting with `path:`, and not for a slip in the path.
    fn lacks_colon(&self, text: &str) -> bool {
        match text.strip_prefix(self.thing.path.as_str()) {
            Some(rest) => !rest.starts_with(':') && !rest.starts_with(".rhai:"),
            None => !text.contains(':') && !text.starts_with(['/', '.']),
        }
    }

    /// A new thing comes back right even if nothing is read, so each variable is changed in turn.
    fn lost_variables(&self, usual: &str) -> Fallible<Option<Diagnostic>> {
        let Terms { query, init, .. } = self.terms;
        let is_standard = |hook| {
            self.index.find(self.script, &Via::This, hook).is_none_or(|found| is_library(found.script.path()))
        };
        if is_standard(query) && is_standard(init) && !is_library(self.script.path()) {
            return Ok(None);
        }
        let lost =
            self.host.variables.held_by(self.thing)?.into_iter().filter(|held| self.is_lost(held, usual));
        let names: Vec<_> = lost
            .map(|Held { file, name, .. }| match file == *self.script.path() {
                true => format!("`this.{name}`"),
                false => format!("`{name}` of {file}"),
            })
            .collect();
        let fault = || {
            Diagnostic::warning(format!(
                "`{init}` does not bring back {}",
                and_list(&names.iter().map(String::as_str).collect::<Vec<_>>())
            ))
            .help(format!("`{query}` stores a change, but the thing comes back as new: {usual:?}"))
        };
        Ok((!names.is_empty()).then(|| self.at(init, fault())))
    }

    /// One change that survives clears a value, since another may be out of its range.
    fn is_lost(&self, held: &Held, usual: &str) -> bool {
        // Each try has limits of its own, and a thing may have thousands of variables.
        let has_time = |_: &Vec<_>| self.began.elapsed() < self.host.limits.time;
        variations(&held.value).into_iter().take_while(has_time).any(|values| {
            let outcomes = values.into_iter().filter_map(|value| {
                self.host.loader.experiment(|| {
                    self.host.world.set_variable(self.thing, held.slot, value);
                    let answer = self.ask(self.thing)?;
                    if text_of(&answer) == usual { Ok(None) } else { self.after_trip(&self.read(&answer)?) }
                })?
            });
            let outcomes: Vec<String> = outcomes.collect();
            !outcomes.is_empty() && outcomes.iter().all(|outcome| outcome == usual)
        })
    }

    /// What the thing answers once it is made from the entry, unless it ends itself or opts out.
    fn after_trip(&self, entry: &Entry) -> Fallible<Option<String>> {
        let savepoint = self.host.world.begin();
        // The first must be gone, or two heaps would merge.
        let remade = self.host.life.destruct(self.thing).and_then(|()| remake(self.host, entry, self.owner));
        let answer = remade.and_then(|remade| remade.map_or(Ok(Dynamic::UNIT), |remade| self.ask(&remade)));
        self.host.world.undo(savepoint);
        Ok(Some(answer?).filter(|answer| !opts_out(answer)).map(|answer| text_of(&answer)))
    }

    fn ask(&self, thing: &Obj) -> Fallible<Dynamic> {
        self.host.calls.hook(thing, Name::of(self.terms.query), &mut [])
    }

    fn read(&self, answer: &Dynamic) -> Fallible<Entry> {
        read_answer(self.host, self.thing, answer, self.kind, self.terms.longest)
    }

    /// How far up the lineage the hook is defined.
    fn distance(&self, hook: &str) -> Option<usize> {
        let owner = self.index.find(self.script, &Via::This, hook)?.script.path();
        self.index.lineage(self.script).iter().position(|script| script.path() == owner)
    }

    /// The fault at that hook or the other, if the game defines one, or else at the top of the file.
    fn at(&self, hook: &str, fault: Diagnostic) -> Diagnostic {
        let found = [hook, self.terms.query, self.terms.init]
            .into_iter()
            .filter_map(|hook| self.index.find(self.script, &Via::This, hook));
        match found
            .into_iter()
            .find(|found| !is_library(found.script.path()) || found.script.path() == self.script.path())
        {
            Some(found) => fault.at(&found.script.source, found.definition.position),
            None => fault.at(&self.script.source, rhai::Position::START),
        }
    }
}

/// For each integer and flag within the value, the whole value with that one a little changed.
fn variations(value: &Dynamic) -> Vec<Vec<Dynamic>> {
    fn within<C: Clone + Into<Dynamic>>(
        whole: &C,
        item: &Dynamic,
        put: impl Fn(&mut C, Dynamic),
    ) -> Vec<Vec<Dynamic>> {
        let rebuilt = |item| {
            let mut whole = whole.clone();
            put(&mut whole, item);
            whole.into()
        };
        variations(item).into_iter().map(|items| items.into_iter().map(rebuilt).collect()).collect()
    }
    if let Ok(number) = value.as_int() {
        vec![vec![number.saturating_add(1).into(), number.saturating_sub(1).into()]]
    } else if let Ok(flag) = value.as_bool() {
        vec![vec![(!flag).into()]]
    } else if let Some(map) = value.read_lock::<Map>() {
        let each = map
            .iter()
            .flat_map(|(key, item)| within(&*map, item, |map, item| drop(map.insert(key.clone(), item))));
        each.take(MOST_VARIED).collect()
    } else if let Some(array) = value.read_lock::<Array>() {
        let each = array
            .iter()
            .enumerate()
            .flat_map(|(at, item)| within(&*array, item, |array, item| array[at] = item));
        each.take(MOST_VARIED).collect()
    } else {
        Vec::new()
    }
}

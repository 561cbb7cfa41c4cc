//! Asks a thing how it is to be stored, and checks the answer.

use rhai::{Array, Dynamic};

use super::Recovery;
use crate::script::{Fallible, Host, Name, fail, hooks, object_in, type_name};
use crate::store::{Entry, Kind, Packed, RECOVER_BYTES, State};
use crate::world::{Flag, Obj};

/// The class whose mark is stored with every entry, whatever the thing's own answer holds.
const KEEP: &str = "/std/keep";
const CORPSE: &str = "/std/corpse";

/// A thing that a player carries, and how it would be stored.
pub(super) struct Judged {
    pub thing: Obj,
    /// Its `resources` is the thing's cost, and `inside` is an index into the same list.
    pub entry: Entry,
}

/// The hooks of one way of being stored, and the most bytes that pass between them.
pub struct Terms {
    pub query: &'static str,
    pub init: &'static str,
    pub longest: usize,
}

/// Which things may be stored. Each takes in those before it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    AutoLoading,
    Recoverable,
    /// Also those that only a permanent game would store.
    Storable,
}

impl Scope {
    pub fn of(may_recover: bool) -> Self {
        if may_recover { Self::Recoverable } else { Self::AutoLoading }
    }
}

enum Reply {
    Entry(Entry),
    OptsOut,
    Failed,
}

impl Judged {
    pub fn glows(&self) -> bool {
        !self.entry.is_stale && self.entry.kind == Kind::Recover
    }
}

impl Recovery {
    pub fn terms(&self, kind: Kind) -> Terms {
        let longest = match kind {
            Kind::Recover => RECOVER_BYTES,
            Kind::AutoLoad => self.settings.recover.auto_load_bytes,
        };
        Terms { query: query_hook(kind), init: init_hook(kind), longest }
    }

    /// Whether the thing would glow.
    pub fn is_recoverable(&self, host: &Host, thing: &Obj) -> Fallible<bool> {
        Ok(self.judge(host, thing, Scope::Recoverable)?.is_some_and(|judged| judged.glows()))
    }

    /// Whether the thing would get a fresh entry of either kind.
    pub fn is_storable(&self, host: &Host, thing: &Obj) -> Fallible<bool> {
        Ok(self.judge(host, thing, Scope::Recoverable)?.is_some_and(|judged| !judged.entry.is_stale))
    }

    pub(super) fn scope_of_quit(&self, host: &Host, player: &Obj, keeps_safe: bool) -> Fallible<Scope> {
        if keeps_safe { Ok(Scope::Storable) } else { self.is_possible(host, player).map(Scope::of) }
    }

    /// The things that a quit here and now would not store.
    pub fn left_behind(&self, host: &Host, player: &Obj) -> Fallible<Vec<Obj>> {
        let scope = self.scope_of_quit(host, player, self.safekeeping_for(host, player)?.is_some())?;
        let savepoint = host.world.begin();
        let left = carried_by(player)
            .into_iter()
            .map(|thing| Ok(self.judge(host, &thing, scope)?.is_none().then_some(thing)));
        let left = left.filter_map(Result::transpose).collect();
        // No answer is stored, so nothing that was done for one should last.
        host.world.undo(savepoint);
        left
    }

    /// The holder's things that have an entry, each bag before its contents and older before newer.
    pub(super) fn belongings(
        &self,
        host: &Host,
        holder: &Obj,
        scope_of: impl Fn(&Obj) -> Scope,
    ) -> Fallible<Vec<Judged>> {
        let (is_place, in_use) = (holder.is(Flag::Place), in_use(host, holder)?);
        let mut stored: Vec<Judged> = Vec::new();
        let mut unvisited: Vec<(Obj, Option<u32>)> =
            holder.contents().into_iter().map(|thing| (thing, None)).collect();
        while let Some((thing, inside)) = unvisited.pop() {
            if thing.record_name().is_some() || is_place && thing.is(Flag::Living) {
                continue;
            }
            // A place's own stock is made anew with it.
            if is_place && !thing.is(Flag::Brought) {
                unvisited.extend(thing.contents().into_iter().map(|content| (content, None)));
                continue;
            }
            host.budget.renew();
            let scope = scope_of(&thing);
            let judged = self.judge(host, &thing, scope)?;
            if scope != Scope::AutoLoading && judged.is_none() {
                // A potion that was drunk and opted out must not fall back on the entry of a full one.
                host.world.set_last_entry(&thing, None);
            }
            let as_bag = judged.as_ref().map(|_| stored.len() as u32);
            stored.extend(judged.map(|judged| Judged {
                entry: Entry { inside, is_in_use: in_use.contains(&thing), ..judged.entry },
                ..judged
            }));
            unvisited.extend(thing.contents().into_iter().map(|content| (content, as_bag)));
        }
        Ok(stored)
    }

    pub(super) fn judge(&self, host: &Host, thing: &Obj, scope: Scope) -> Fallible<Option<Judged>> {
        let kinds =
            [Kind::AutoLoad].into_iter().chain((scope != Scope::AutoLoading).then_some(Kind::Recover));
        for kind in kinds {
            let entry = match self.ask_or_look(host, thing, kind, scope)? {
                Reply::Entry(entry) => Entry { is_kept: is_kept(host, thing)?, ..entry },
                Reply::OptsOut => continue,
                Reply::Failed => match thing.last_entry.borrow().as_deref() {
                    Some(last)
                        if last.kind == kind && (kind == Kind::AutoLoad || thing.is(Flag::Covered)) =>
                    {
                        Entry { is_stale: true, ..last.clone() }
                    }
                    _ => continue,
                },
            };
            return Ok(Some(Judged {
                thing: thing.clone(),
                entry: Entry { resources: thing.cost(), ..entry },
            }));
        }
        Ok(None)
    }

    /// In a permanent game, a thing with no `query_recover` of its own is stored by its variables. One
    /// from `/std` still adds what those cannot tell, such as how long a torch has burnt.
    fn ask_or_look(&self, host: &Host, thing: &Obj, kind: Kind, scope: Scope) -> Fallible<Reply> {
        let reply = self.ask(host, thing, kind)?;
        let looks =
            self.settings.is_permanent() || scope == Scope::Storable && matches!(reply, Reply::OptsOut);
        if kind == Kind::AutoLoad || !looks || host.programs.has_own_hook(thing, Name::of(query_hook(kind))) {
            return Ok(reply);
        }
        let entry = match reply {
            Reply::Entry(entry) => entry,
            Reply::OptsOut if !thing.is(Flag::Living) && !host.programs.inherits(thing, CORPSE) => {
                Entry::new(thing.path.to_string(), None, kind)
            }
            other => return Ok(other),
        };
        let outcome = host.tasks.as_bystander_in_full(|| {
            let variables = host.variables.changes_of(thing)?;
            let (size, most) = (Packed::new(&variables).size(), self.settings.recover.state_bytes);
            if size > most {
                return fail(format!(
                    "play has changed {size} bytes of its variables, and recover.state_bytes is {most}"
                ));
            }
            let state = State { cost: thing.cost(), stream: thing.stream.get(), variables };
            Ok(Entry { state: Some(Box::new(state)), ..entry })
        })?;
        Ok(reply_of(host, thing, "it cannot be stored", outcome))
    }

    fn ask(&self, host: &Host, thing: &Obj, kind: Kind) -> Fallible<Reply> {
        let Terms { query: hook, longest, .. } = self.terms(kind);
        let reply = match host.calls.inquire(thing, Name::of(hook), &mut [])? {
            Ok(answer) if opts_out(&answer) => return Ok(Reply::OptsOut),
            Ok(answer) => {
                host.tasks.as_bystander_in_full(|| read_answer(host, thing, &answer, kind, longest))?
            }
            Err(report) => Err(report),
        };
        Ok(reply_of(host, thing, &format!("`{hook}` is refused"), reply))
    }
}

fn reply_of(
    host: &Host,
    thing: &Obj,
    complaint: &str,
    outcome: Result<Entry, crate::script::Report>,
) -> Reply {
    outcome.map(Reply::Entry).unwrap_or_else(|reason| {
        host.tasks.notice(log::Level::Warn, reason.explaining(format!("{}.rhai: {complaint}: ", thing.path)));
        Reply::Failed
    })
}

fn in_use(host: &Host, holder: &Obj) -> Fallible<Vec<Obj>> {
    host.budget.renew();
    let answer = host
        .calls
        .inquire(holder, hooks::QUERY_EQUIPMENT, &mut [])?
        .ok()
        .and_then(Dynamic::try_cast::<Array>);
    Ok(answer.iter().flatten().filter_map(object_in).collect())
}

/// All that the holder has at any depth, but for other holders and what is theirs.
pub(super) fn carried_by(holder: &Obj) -> Vec<Obj> {
    let (mut found, mut unvisited) = (Vec::new(), holder.contents());
    while let Some(thing) = unvisited.pop() {
        if thing.record_name().is_none() {
            unvisited.extend(thing.contents());
            found.push(thing);
        }
    }
    found
}

fn is_kept(host: &Host, thing: &Obj) -> Fallible<bool> {
    Ok(host.programs.inherits(thing, KEEP)
        && host
            .calls
            .inquire(thing, hooks::QUERY_KEEP, &mut [])?
            .is_ok_and(|answer| answer.as_bool() == Ok(true)))
}

fn query_hook(kind: Kind) -> &'static str {
    match kind {
        Kind::Recover => "query_recover",
        Kind::AutoLoad => "query_auto_load",
    }
}

pub(super) fn init_hook(kind: Kind) -> &'static str {
    match kind {
        Kind::Recover => "init_recover",
        Kind::AutoLoad => "init_arg",
    }
}

pub fn opts_out(answer: &Dynamic) -> bool {
    answer.is_unit()
        || answer.as_int() == Ok(0)
        || answer.as_bool() == Ok(false)
        || answer.as_immutable_string_ref().is_ok_and(|text| text.is_empty())
}

pub fn read_answer(
    host: &Host,
    thing: &Obj,
    answer: &Dynamic,
    kind: Kind,
    longest: usize,
) -> Fallible<Entry> {
    let Ok(text) = answer.as_immutable_string_ref() else {
        return fail(format!("it must give a string \"path:argument\", not {}", type_name(answer)));
    };
    let (path, argument) =
        text.split_once(':').map_or((text.as_str(), None), |(path, argument)| (path, Some(argument)));
    if let Some(length) = argument.map(str::len).filter(|length| *length > longest) {
        return fail(format!("its argument is {length} bytes long, and at most {longest} are stored"));
    }
    let path = host.loader.resolve_for(path, || Some(thing.clone()))?;
    // A login makes the named file on no one's behalf, so it must lie under the author's own quota.
    let hook = Name::of(query_hook(kind));
    let shadows = thing.shadows().into_iter().filter(|shadow| host.programs.has_hook(shadow, hook));
    for quota in shadows.chain([thing.clone()]).filter_map(|author| host.quotas.quota_over(&author.path)) {
        if crate::files::area_of(&path) != quota.area {
            return fail(format!("code in {} may name only a file of its own, not {path}", quota.area));
        }
    }
    host.loader.require(&path)?;
    Ok(Entry::new(path.into(), argument.map(str::to_owned), kind))
}

//! Functions that were meant as hooks, and that nothing will call.

use rustc_hash::FxHashSet;

use super::index::definitions;
use super::script::{Definition, Kind, Script};
use super::survey::Survey;
use crate::script::hooks::{self, Hook, Owner};
use crate::script::{Diagnostic, Host, MASTER, Visibility, family_of, is_library};

/// What the library calls in any object that has it, beside the driver's hooks.
const OF_THE_LIBRARY: [&str; 6] = ["prevent_enter", "prevent_leave", "remove", "unwield", "wear", "wield"];

/// A part of `/std/game`, which an earlier game's own file of that name lacks.
const OF_THE_GAMES_FILE: &str = "/std/game/founding";

pub fn misnamed(survey: &Survey, host: &Host, script: &Script) -> Vec<Diagnostic> {
    let lineage = survey.index.lineage(script);
    let shared = definitions(lineage[1..].iter().copied()).map(|found| found.definition);
    let inherited: Vec<_> =
        shared.filter(|found| found.kind == Kind::Function && found.is_shared()).collect();
    let may_have = |hook: &&Hook| hook.owner != Owner::Master || script.path() == MASTER;
    let of_the_driver = hooks::ALL.iter().filter(may_have).map(|hook| hook.name);
    let sealed: Vec<_> =
        inherited.iter().filter(|function| function.nomask).map(|function| &function.name).collect();
    let open: Vec<&str> = (inherited.iter())
        .filter(|function| {
            (function.visibility == Visibility::Protected || function.is_empty)
                && !sealed.contains(&&function.name)
        })
        .map(|function| function.name.as_str())
        .collect();
    let asked_for = survey.asked_for.iter().copied().filter(|name| !host.calls.is_builtin(name));
    let hooks: Vec<&str> =
        open.iter().copied().chain(of_the_driver).chain(OF_THE_LIBRARY).chain(asked_for).collect();
    let own: FxHashSet<&str> =
        script.defined(Kind::Function).map(|function| function.name.as_str()).collect();
    let is_part = survey.is_part(script);
    let is_games_file =
        !is_library(script.path()) && lineage.iter().any(|script| script.path() == OF_THE_GAMES_FILE);

    let faults = script.defined(Kind::Function).filter_map(|function| {
        let name = function.name.as_str();
        let is_ours = is_library(script.path()) || host.edition.is_supplied(script.path());
        if host.loader.is_unheard_of(name) && function.is_shared() && !is_ours {
            let fault = Diagnostic::warning(format!("a later edition has a `{name}` too, so /std and the driver never call this one"));
            let cure = "if it is meant for them, raise the edition; if not, rename it before you do (`man scripting`)";
            return Some(fault.cure(cure).at(&script.source, function.position));
        }
        if hooks.contains(&name) {
            return hidden(script, function);
        }
        let is_used_here = lineage.iter().any(|script| script.mentions.contains(name));
        if is_used_here || inherited.iter().any(|function| function.name == name) {
            return None;
        }
        let is_unused = !survey.mentions.contains(name);
        if let Some(habit) = survey.counterparts.find(name).filter(|habit| habit.is_hook && is_unused) {
            let fault = Diagnostic::warning(format!("`{name}` is a hook in LPC, and nothing here calls it"));
            return Some(fault.help(habit.help()).at(&script.source, function.position));
        }
        let missing = |hook: &&str| !own.contains(hook);
        let overridable =
            inherited.iter().filter(|function| !function.nomask).map(|function| function.name.as_str());
        // Whatever stands unused in the game's file was meant as a formula, however far off its name is.
        if is_games_file && is_unused {
            let fault = Diagnostic::warning(format!("nothing calls `{name}`, and it is no formula or rule"));
            let help = crate::text::nearest(name, overridable.filter(missing)).map_or_else(
                || "`man game`, `man bodies` and `man people` list those".to_owned(),
                |meant| format!("did you mean `{meant}`?"),
            );
            return Some(fault.help(help).at(&script.source, function.position));
        }
        let slipped = (hooks.iter().copied().filter(|hook| is_slip(name, hook)))
            .chain(overridable.filter(|other| is_transposed(name, other)))
            .filter(|hook| is_unused && missing(hook));
        let meant = slipped.min_by_key(|hook| (strsim::osa_distance(name, hook), *hook)).or_else(|| {
            let may_stray = !is_part && (is_unused || survey.standard.contains(name));
            let family = family_of(name).filter(|_| may_stray)?;
            open.iter().copied().find(|hook| family_of(hook) == Some(family)).filter(missing)
        })?;
        let fault =
            Diagnostic::warning(format!("nothing calls `{name}`, and it is not a hook of this object"));
        Some(fault.help(format!("did you mean `{meant}`?")).at(&script.source, function.position))
    });
    faults.collect()
}

fn hidden(script: &Script, hook: &Definition) -> Option<Diagnostic> {
    (!hook.is_shared() && !script.mentions.contains(&hook.name)).then(|| {
        Diagnostic::warning(format!("`{}` is private, so it is never called as a hook", hook.name))
            .cure("leave out `private`")
            .at(&script.source, hook.position)
    })
}

/// Stricter than a "did you mean", since here the name alone is the evidence.
pub fn is_slip(name: &str, hook: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    if name.len().abs_diff(hook.len()) > 2 {
        return false;
    }
    let (name, hook) = (plain(name), plain(hook));
    let has_same_letters =
        || name.chars().all(|c| hook.contains(c)) && hook.chars().all(|c| name.contains(c));
    match strsim::osa_distance(&name, &hook) {
        0 => true,
        // Another letter makes another word of a short one: `wear` and `tear`.
        1 => hook.len() > "wield".len() || has_same_letters(),
        2 => hook.len() >= "queryrecover".len() && has_same_letters(),
        _ => false,
    }
}

fn is_transposed(name: &str, other: &str) -> bool {
    name.len() == other.len()
        && strsim::osa_distance(name, other) == 1
        && strsim::hamming(name, other) == Ok(2)
}

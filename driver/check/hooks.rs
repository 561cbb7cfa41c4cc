//! Has the rule for misnamed hooks go over a file, with all that the survey knows.

use super::index::definitions;
use super::script::{Definition, Kind, Script};
use super::survey::Survey;
use crate::script::lint::{self, Defined, Knowledge};
use crate::script::{Diagnostic, Host, MASTER, is_library};

pub fn misnamed(survey: &Survey, host: &Host, script: &Script) -> Vec<Diagnostic> {
    let lineage = survey.index.lineage(script);
    let shared = definitions(lineage[1..].iter().copied()).map(|found| found.definition);
    let known = Knowledge {
        is_whole: true,
        is_called_from_afar: &|name| survey.called_from_afar.contains(name),
        is_master: script.path() == MASTER,
        is_games_file: !is_library(script.path())
            && lineage.iter().any(|script| script.path() == lint::OF_THE_GAMES_FILE),
        counterparts: &|| &survey.counterparts,
        is_part: survey.is_part(script),
        inherited: shared
            .filter(|found| found.kind == Kind::Function && found.is_shared())
            .map(defined)
            .collect(),
        asked_for: survey.asked_for.iter().copied().filter(|name| !host.calls.is_builtin(name)).collect(),
        is_used_here: &|name| script.mentions.contains(name),
        is_used_above: &|name| lineage.iter().any(|script| script.mentions.contains(name)),
        is_used_anywhere: &|name| survey.mentions.contains(name),
        is_standard: &|name| survey.standard.contains(name),
    };
    let is_ours = is_library(script.path()) || host.edition.is_supplied(script.path());
    let (later, own): (Vec<_>, Vec<_>) = (script.defined(Kind::Function))
        .partition(|function| !is_ours && function.is_shared() && host.loader.is_unheard_of(&function.name));
    let of_later = later.into_iter().map(|Definition { name, position, .. }| {
        let fault = Diagnostic::warning(format!(
            "a later edition has a `{name}` too, so /std and the driver never call this one"
        ));
        let cure =
            "if it is meant for them, raise the edition; if not, rename it before you do (`man scripting`)";
        (fault.cure(cure), *position)
    });
    let faults = lint::misnamed(&own.into_iter().map(defined).collect::<Vec<_>>(), &known);
    of_later.chain(faults).map(|(fault, at)| fault.at(&script.source, at)).collect()
}

fn defined(definition: &Definition) -> Defined<'_> {
    let Definition { name, position, visibility, nomask, is_empty, .. } = definition;
    Defined { name, at: *position, visibility: *visibility, nomask: *nomask, is_empty: *is_empty }
}

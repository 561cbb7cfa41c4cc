//! The edits that would mend a fault, or silence it.

use serde::Serialize;

use super::places::{Range, range_of};
use crate::script::{ALLOW, Diagnostic, Excerpt};

#[derive(Serialize)]
pub struct Fix {
    pub title: String,
    pub range: Range,
    pub text: String,
}

/// The likeliest first.
pub fn fixes_for(fault: &Diagnostic) -> Vec<Fix> {
    let mended = stated(fault).or_else(|| name_meant(fault)).or_else(|| path_meant(fault));
    mended.into_iter().chain(silenced(fault)).collect()
}

fn stated(fault: &Diagnostic) -> Option<Fix> {
    let (fix, (source, _)) = (fault.fix.as_ref()?, fault.place.as_ref()?);
    let excerpt = source.excerpt(fix.at, Some(fix.width));
    let old = &excerpt.line[excerpt.span.clone()];
    let title = match (fix.text.strip_prefix(old).map(str::trim), fix.text.trim()) {
        _ if fix.text.is_empty() => "Remove it".to_owned(),
        (_, "") => "Change to plain spaces".to_owned(),
        (Some(added), _) if old.is_empty() || fix.text.contains('\n') => format!("Add `{added}`"),
        (_, new) => format!("Change to `{new}`"),
    };
    Some(Fix { title, range: range_of(&excerpt), text: fix.text.clone() })
}

fn name_meant(fault: &Diagnostic) -> Option<Fix> {
    let meant = fault.help.as_ref()?.strip_prefix("did you mean `")?.strip_suffix("`?")?;
    let is_plain = rhai::is_valid_identifier(meant);
    replacing(fault, fault.message.split('`').nth(1).filter(|_| is_plain), meant).or_else(|| {
        // A local of that name, as against a name that is unknown, is declared elsewhere.
        let name = meant.strip_prefix("this.").filter(|_| fault.is_error);
        replacing(fault, name, meant)
    })
}

fn path_meant(fault: &Diagnostic) -> Option<Fix> {
    let (wrong, meant) =
        fault.message.strip_prefix("there is no file ")?.split_once(".rhai; did you mean ")?;
    let ((folder, wrong), meant) = (wrong.rsplit_once('/')?, meant.strip_suffix('?')?);
    replacing(fault, Some(wrong), meant.strip_prefix(folder)?.strip_prefix('/')?)
}

/// The fault's place may be a whole string, or the name beside the wrong one.
fn replacing(fault: &Diagnostic, wrong: Option<&str>, meant: &str) -> Option<Fix> {
    let (wrong, Excerpt { number, line, span }) =
        (wrong.filter(|wrong| !wrong.is_empty())?, fault.excerpt()?);
    let in_name = |character: char| character.is_alphanumeric() || character == '_';
    let is_whole =
        |at: &usize| !line[..*at].ends_with(in_name) && !line[at + wrong.len()..].starts_with(in_name);
    let is_beside = |at: &usize| at + wrong.len() + "::".len() >= span.start && *at <= span.end + "::".len();
    let near: Vec<_> =
        line.match_indices(wrong).map(|(at, _)| at).filter(is_whole).filter(is_beside).collect();
    let start = *near.iter().rfind(|at| span.contains(at)).or(near.first())?;
    let range = range_of(&Excerpt { number, line, span: start..start + wrong.len() });
    Some(Fix { title: format!("Change to `{meant}`"), range, text: meant.to_owned() })
}

fn silenced(fault: &Diagnostic) -> Option<Fix> {
    let (source, _) = fault.place.as_ref().filter(|_| !fault.is_error)?;
    let Excerpt { number, line, .. } = fault.excerpt()?;
    let backticks: usize = source.text.lines().take(number).map(|line| line.matches('`').count()).sum();
    let range = range_of(&Excerpt { number, line, span: line.len()..line.len() });
    // Within a text of several lines, the comment would be shown to players.
    backticks.is_multiple_of(2).then(|| Fix {
        title: format!("Add `{ALLOW}`"),
        range,
        text: format!(" {ALLOW}"),
    })
}

//! The call whose arguments are being typed.

use std::ops::Range;

use super::cursor::{Cursor, Subject};
use super::locals::is_between_bars;
use super::symbols::{Sort, Symbol, doc_among, in_reach};
use crate::check::via;
use crate::script::{Run, Word, kinds_line, name_in};

pub struct Signature {
    /// Such as `greet(who: name, times: int?) -> bool`.
    pub label: String,
    /// The bytes of the label that each takes.
    pub parameters: Vec<Range<usize>>,
    /// The number of the one that is being given. There may be no such parameter.
    pub active: usize,
    /// In Markdown.
    pub doc: String,
}

pub fn signature(cursor: &Cursor) -> Option<Signature> {
    let (head, mut active) = match cursor.before() {
        // It is one word, with the cursor inside.
        [head @ .., (Word::Sign("()"), _)] if cursor.preceding().ends_with('(') => (head, 0),
        before => open_call(before)?,
    };
    let (name, before) = (name_in(head.last())?, &head[..head.len() - 1]);
    let subject =
        if name_in(before.last()) == Some("fn") { Subject::Defining } else { Subject::Name(via(before)) };
    let mut meant = in_reach(cursor, &subject);
    meant.retain(|symbol| symbol.name() == name && symbol.sort() == Sort::Function);
    let (terms, gives): (Vec<String>, _) = match meant.first()? {
        Symbol::Efun(efun) => {
            if efun.parameters.last().is_some_and(|last| last.count.1 > 1) {
                active = active.min(efun.parameters.len() - 1);
            }
            (efun.parameters.iter().map(|it| format!("{}: {}", it.shown(), it.wanted)).collect(), None)
        }
        Symbol::Defined(found) => {
            // An override inherits the line.
            let stated = meant.iter().find_map(|symbol| match symbol {
                Symbol::Defined(above) => kinds_line(above.definition.doc.lines()),
                _ => None,
            });
            let mut kinds = stated.into_iter().flat_map(|(takes, _)| takes.split(',')).map(str::trim);
            let terms = found.definition.parameters.iter().map(|name| match kinds.next() {
                None | Some("") => name.to_string(),
                Some(kind) => format!("{name}: {kind}"),
            });
            (terms.collect(), stated.map(|(_, gives)| gives))
        }
        _ => return None,
    };
    let mut next = name.len() + "(".len();
    let parameters = terms.iter().map(|term| {
        let start = next;
        next = start + term.len() + ", ".len();
        start..start + term.len()
    });
    let gives = gives.map(|gives| format!(" -> {gives}")).unwrap_or_default();
    let label = format!("{name}({}){gives}", terms.join(", "));
    Some(Signature { label, parameters: parameters.collect(), active, doc: doc_among(&meant) })
}

/// The words up to the name of the innermost call that is open, and how many arguments it has had.
fn open_call(words: &Run) -> Option<(&Run, usize)> {
    let (mut closed, mut commas) = (0, 0);
    for (at, (word, _)) in words.iter().enumerate().rev() {
        match word {
            Word::Sign(")" | "]" | "}") => closed += 1,
            Word::Sign("(" | "[" | "?[" | "{" | "#{") if closed > 0 => closed -= 1,
            _ if closed > 0 => {}
            Word::Sign("(") if name_in(words[..at].last()).is_some() => return Some((&words[..at], commas)),
            Word::Sign("(" | "[" | "?[" | "#{") => commas = 0,
            Word::Sign("{" | ";") => return None,
            Word::Sign(",") if !is_between_bars(words, at) => commas += 1,
            _ => {}
        }
    }
    None
}

//! Functions that were meant as hooks, and that nothing will call.

use rhai::Position;

use crate::script::counterparts::Counterparts;
use crate::script::diagnostic::Diagnostic;
use crate::script::hooks::{self, Hook, Owner};
use crate::script::program::family_of;
use crate::script::slips::is_slip;
use crate::script::syntax::Visibility;

/// What the library calls in any object that has it, beside the driver's hooks.
const OF_THE_LIBRARY: [&str; 6] = ["prevent_enter", "prevent_leave", "remove", "unwield", "wear", "wield"];

/// A part of `/std/game`, which an earlier game's own file of that name lacks.
pub const OF_THE_GAMES_FILE: &str = "/std/game/founding";

/// A function, as far as its outline tells.
pub struct Defined<'a> {
    pub name: &'a str,
    pub at: Position,
    pub visibility: Visibility,
    pub nomask: bool,
    pub is_empty: bool,
}

/// What is known around one file. A running game knows of its ancestors, and `check` of all the others too.
pub struct Knowledge<'a> {
    /// It takes in the whole game.
    pub is_whole: bool,
    pub is_master: bool,
    pub is_games_file: bool,
    /// It is there only to be built on.
    pub is_part: bool,
    /// Those that are not private.
    pub inherited: Vec<Defined<'a>>,
    /// What the library calls in objects and leaves to games to define.
    pub asked_for: Vec<&'a str>,
    pub counterparts: &'a dyn Fn() -> &'a Counterparts,
    pub is_used_here: &'a dyn Fn(&str) -> bool,
    /// By the file or an ancestor.
    pub is_used_above: &'a dyn Fn(&str) -> bool,
    pub is_used_anywhere: &'a dyn Fn(&str) -> bool,
    pub is_called_from_afar: &'a dyn Fn(&str) -> bool,
    /// Whether some class of the library defines it.
    pub is_standard: &'a dyn Fn(&str) -> bool,
}

/// Each warning comes with its position.
pub fn misnamed(own: &[Defined], known: &Knowledge) -> Vec<(Diagnostic, Position)> {
    let inherited = &known.inherited;
    let is_connected =
        inherited.iter().chain(own).any(|function| matches!(function.name, "enter_game" | "logon"));
    let may_have = |hook: &&Hook| match hook.owner {
        Owner::AnyObject => true,
        Owner::Connected => is_connected,
        Owner::Master => known.is_master,
    };
    let of_the_driver = hooks::ALL.iter().filter(may_have).map(|hook| hook.name);
    let sealed: Vec<_> =
        inherited.iter().filter(|function| function.nomask).map(|function| function.name).collect();
    let is_open = |function: &&Defined| {
        (function.visibility == Visibility::Protected && known.is_whole || function.is_empty)
            && !sealed.contains(&function.name)
    };
    let open: Vec<&str> = inherited.iter().filter(is_open).map(|function| function.name).collect();
    let hooks: Vec<&str> = open
        .iter()
        .copied()
        .chain(of_the_driver)
        .chain(OF_THE_LIBRARY)
        .chain(known.asked_for.iter().copied())
        .collect();
    let defined: rustc_hash::FxHashSet<&str> = own.iter().map(|function| function.name).collect();
    let missing = |hook: &&str| !defined.contains(hook);

    let fault_of = |Defined { name, visibility, .. }: &Defined| {
        if hooks.contains(name) {
            let is_hidden = *visibility == Visibility::Private && !(known.is_used_here)(name);
            let fault = Diagnostic::warning(format!("`{name}` is private, so it is never called as a hook"));
            return is_hidden.then(|| fault.cure("leave out `private`"));
        }
        if (known.is_used_above)(name) || inherited.iter().any(|function| function.name == *name) {
            return None;
        }
        let is_unused = !(known.is_used_anywhere)(name);
        let fault =
            Diagnostic::warning(format!("nothing calls `{name}`, and it is not a hook of this object"));
        if let Some(habit) = (!(known.is_called_from_afar)(name))
            .then(known.counterparts)
            .and_then(|all| all.find(name))
            .filter(|it| it.is_hook)
        {
            let fault = Diagnostic::warning(format!("`{name}` is a hook in LPC, and nothing here calls it"));
            return Some(fault.help(habit.help()));
        }
        let overridable = inherited.iter().filter(|function| !function.nomask).map(|function| function.name);
        // Whatever stands unused in the game's file was meant as a formula, however far off its name is.
        if known.is_games_file && is_unused {
            let fault = Diagnostic::warning(format!("nothing calls `{name}`, and it is no formula or rule"));
            return Some(fault.help(crate::text::nearest(name, overridable.filter(missing)).map_or_else(
                || "`man game`, `man bodies` and `man people` list those".to_owned(),
                |meant| format!("did you mean `{meant}`?"),
            )));
        }
        let slipped = (hooks.iter().copied().filter(|hook| is_slip(name, hook)))
            .chain(overridable.filter(|other| is_mistyped(name, other)))
            .filter(|hook| is_unused && missing(hook));
        let meant = slipped.min_by_key(|hook| (strsim::osa_distance(name, hook), *hook)).or_else(|| {
            let may_stray = !known.is_part && (is_unused && known.is_whole || (known.is_standard)(name));
            let family = family_of(name).filter(|_| may_stray)?;
            open.iter().copied().find(|hook| family_of(hook) == Some(family)).filter(missing)
        })?;
        Some(fault.help(format!("did you mean `{meant}`?")))
    };
    own.iter().filter_map(|function| Some((fault_of(function)?, function.at))).collect()
}

/// Two letters swapped, or one dropped or doubled inside it. Any other change may well make another word.
fn is_mistyped(name: &str, other: &str) -> bool {
    if name.len().abs_diff(other.len()) > 1 || strsim::osa_distance(name, other) != 1 {
        return false;
    }
    let ends_alike = name.chars().next_back() == other.chars().next_back();
    strsim::hamming(name, other)
        .map_or(ends_alike && other.len() > "query_long".len(), |differing| differing == 2)
}

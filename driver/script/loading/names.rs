//! Everything that a name in a file can mean, and guesses at one that means nothing.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use super::examination::Examination;
use crate::script::base::Base;
use crate::script::counterparts::Counterparts;
use crate::script::diagnostic::Diagnostic;
use crate::script::name::Name;
use crate::script::program::{Alias, Declared, File, Program, STATEMENTS, first_choice, settle};
use crate::script::signature::Efun;
use crate::script::source::Source;
use crate::script::syntax::{Form, ItemKind, Outline, Visibility, hints};
use crate::script::tree::{Callee, Missing, Own, Scope};
use crate::world::Slot;

/// Each guess goes through all the names.
const MOST_GUESSES: usize = 40;
/// Each search reads all of `/std`.
const MOST_SEARCHES: usize = 3;

pub struct Names<'a> {
    pub base: &'a Base,
    pub examination: &'a Examination,
    pub file: Rc<File>,
    pub declared: Cow<'a, Declared>,
    /// How many names have been unknown.
    pub unknown: Cell<usize>,
    /// It is read when a name is first unknown.
    pub counterparts: OnceCell<Counterparts>,
}

impl<'a> Names<'a> {
    pub fn new(
        base: &'a Base,
        examination: &'a Examination,
        file: Rc<File>,
        declared: Cow<'a, Declared>,
    ) -> Self {
        Self { base, examination, file, declared, unknown: Cell::new(0), counterparts: OnceCell::new() }
    }
}

impl Scope for Names<'_> {
    fn constant(&self, alias: Option<&str>, name: &str) -> Option<(Rc<Slot>, bool)> {
        let name = Name::of(name);
        let constant = match alias.map(|alias| (alias, self.declared.aliases.get(alias))) {
            None | Some(("global", None)) => self.declared.constants.get(&name).or_else(|| {
                first_choice(
                    self.declared
                        .parents
                        .iter()
                        .rev()
                        .chain(&self.declared.prelude)
                        .filter_map(|program| program.constant(name)),
                )
            }),
            Some((_, alias)) => alias?.program.constant(name),
        };
        constant.map(|constant| (constant.value.clone(), constant.is_later))
    }

    fn defines(&self, function: &str) -> bool {
        self.declared.functions.contains_key(&Name::of(function))
    }

    fn field(&self, name: &str) -> Option<usize> {
        self.declared.variables.get(name).copied()
    }

    fn callee(&self, alias: Option<&str>, name: &str) -> Option<Callee> {
        let (plain, key) = (Name::of(name), self.dotted_key(name));
        let efun = || self.base.calls.efuns.number_of(plain).map(Callee::Efun);
        let of_prelude = || self.declared.prelude.as_ref().filter(|prelude| prelude.methods.contains(key));
        // A function that came after the game's edition does not hide an efun from it.
        let is_later = || {
            let mut inherited =
                self.declared.parents.iter().filter_map(|parent| parent.methods.get(key)).peekable();
            inherited.peek().is_some() && inherited.all(|method| method.is_later)
        };
        match alias {
            None if efun().is_some() && !self.defines(name) && is_later() => efun(),
            None => (settle(
                key,
                self.declared.functions.get(&plain).map(|(_, own)| *own),
                &self.declared.parents,
            )
            .map(Callee::Own))
            .or_else(|| of_prelude().map(|_| Callee::Imported { library: 0, name: key }))
            .or_else(efun),
            Some("super") => Some(Callee::Own(Own::Super(key))),
            Some("efun") => efun(),
            Some(alias) => {
                let Alias { program, library } = self.declared.aliases.get(alias)?;
                let file = program.parts[program.methods.get(key)?.part].unit.file;
                Some(match *library {
                    None => {
                        Callee::Own(Own::Parent { file, name: self.base.edition.key_in(file, plain, true) })
                    }
                    Some(library) => Callee::Imported { library, name: key },
                })
            }
        }
    }

    fn dotted_key(&self, name: &str) -> Name {
        self.base.edition.key_in(self.file.name, Name::of(name), self.defines(name))
    }

    fn efun(&self, name: &str) -> Option<&'static Efun> {
        let efuns = &self.base.calls.efuns;
        efuns.number_of(Name::of(name)).map(|number| efuns.all[number])
    }

    fn is_builtin(&self, name: &str) -> bool {
        self.base.calls.is_builtin(name)
    }

    fn unknown(&self, missing: Missing, alias: Option<&str>, name: &str, locals: &[&str]) -> Diagnostic {
        let earlier = self.unknown.replace(self.unknown.get() + 1);
        let what = match missing {
            Missing::Field => return self.unknown_field(name, earlier < MOST_GUESSES),
            Missing::Variable => "variable",
            Missing::Function => "function",
        };
        let named = alias.filter(|alias| *alias != "efun");
        let mut known = match named.map(|alias| (alias, self.declared.aliases.get(alias))) {
            _ if earlier >= MOST_GUESSES => Vec::new(),
            None => self.all_known(missing, locals),
            Some((_, Some(alias))) => names_in(&alias.program).collect(),
            Some((alias, None)) => {
                let mut aliases: Vec<_> = self
                    .declared
                    .aliases
                    .keys()
                    .map(|alias| alias.as_str())
                    .chain(["super", "efun"])
                    .collect();
                aliases.sort_unstable();
                return hints::unknown("parent or import", alias, aliases);
            }
        };
        known.sort_unstable();
        let diagnostic = hints::unknown(what, name, known);
        let is_bare_call = missing == Missing::Function && alias.is_none();
        if self.declared.variables.contains_key(name) {
            diagnostic.help(format!("did you mean `this.{name}`?"))
        } else if missing == Missing::Function && locals.contains(&name) {
            diagnostic.help(format!("a closure is called as `{name}.call(...)`"))
        } else if let Some(help) = named.is_none().then(|| self.lpc_habit(missing, name)).flatten() {
            diagnostic.help(help)
        } else if let Some(help) =
            (is_bare_call && earlier < MOST_SEARCHES).then(|| self.elsewhere(name, earlier == 0)).flatten()
        {
            diagnostic.help(help)
        } else if diagnostic.help.is_none() && alias.is_none() && self.is_builtin(name) {
            diagnostic.help(format!("to pass on Rhai's `{name}`, write `|x| {name}(x)`"))
        } else {
            diagnostic
        }
    }
}

impl Names<'_> {
    fn all_known<'b>(&'b self, missing: Missing, locals: &[&'b str]) -> Vec<&'b str> {
        let mut known = locals.to_vec();
        known.extend(self.declared.functions.values().map(|(name, _)| name.as_str()));
        known.extend(self.declared.constants.values().map(|constant| constant.name.as_str()));
        known.extend(self.base.calls.efuns.all.iter().map(|efun| efun.name));
        known.extend(self.base.calls.builtins().filter(|_| missing == Missing::Function));
        known.extend(
            self.declared.parents.iter().chain(&self.declared.prelude).flat_map(|program| names_in(program)),
        );
        known
    }

    fn unknown_field(&self, name: &str, may_guess: bool) -> Diagnostic {
        let own = self.file.variables.borrow();
        let guess = may_guess
            .then(|| hints::unknown("variable", name, own.iter().map(|own| own.as_str())).help)
            .flatten();
        let mut inherited =
            self.declared.parents.iter().flat_map(|parent| &parent.parts).map(|part| &part.unit);
        let owner = inherited.find(|unit| unit.numbers.contains_key(name));
        let help =
            owner.map(|unit| format!("it belongs to {} alone; use one of its functions", unit.source.path));
        Diagnostic::error(format!("this file declares no variable `{name}`"))
            .help(help.or(guess).unwrap_or_else(|| format!("declare it at the top: `let {name} = ...;`")))
    }

    /// A misspelt variable is not taken for an LPC function of that name.
    fn lpc_habit(&self, missing: Missing, name: &str) -> Option<String> {
        let counterpart = self.counterparts.get_or_init(|| Counterparts::of(&self.base.files)).find(name)?;
        (missing == Missing::Function || !counterpart.is_function()).then(|| counterpart.help())
    }

    /// Where the library has a function of that name.
    fn elsewhere(&self, function: &str, is_first: bool) -> Option<String> {
        if !self.examination.may_guess() {
            return None;
        }
        let files = &self.base.files;
        let defines = |file: &String| {
            let text = files.read(file).ok().filter(|text| text.contains(function));
            let items = text
                .map(|text| Outline::read(&Source::new(file, &text), Form::File).items)
                .unwrap_or_default();
            items.iter().any(|item| {
                item.kind == ItemKind::Function
                    && item.visibility == Visibility::Public
                    && item.name == function
            })
        };
        let definers = files.tree("/std").into_iter().map(|(file, _)| file).filter(defines);
        let definer = definers.min()?;
        if !self.declared.parents.is_empty() || self.defines(STATEMENTS) || !is_first {
            let definer = definer.trim_end_matches(".rhai");
            return Some(format!(
                "it is in {definer}, which this file does not inherit; see `man {function}`"
            ));
        }
        // The parts of a class lie in a folder of its name.
        let class = definer.split(['/', '.']).nth(2)?;
        let created = self.declared.functions.values().filter_map(|(name, _)| name.strip_prefix("create_"));
        let meant = created.filter(|class| files.exists(&format!("/std/{class}.rhai"))).min();
        let class = meant.unwrap_or(class);
        Some(format!("this file inherits nothing; begin it with `inherit \"/std/{class}\";`"))
    }
}

fn names_in(program: &Program) -> impl Iterator<Item = &str> {
    let constants = program.parts.iter().flat_map(|part| part.unit.constants.values());
    program
        .methods
        .iter()
        .map(|method| method.function.name.as_str())
        .chain(constants.map(|constant| constant.name.as_str()))
}

//! What a function takes and gives, as far as its doc comment or its Rust types say.

use rhai::ImmutableString;

use super::diagnostic::Diagnostic;
use super::kinds::Kinds;
use super::signature::Efun;

/// A doc comment that has this sentence binds every override.
const NEEDS_SUPER: &str = "An override must call `super`.";

#[derive(Clone)]
pub struct Contract {
    pub parameters: Vec<Term>,
    pub gives: Kinds,
    /// A doc comment states its kinds.
    pub is_declared: bool,
    pub needs_super: bool,
    /// Its body is `{}`, so it is there to be overridden.
    pub is_empty: bool,
}

#[derive(Clone)]
pub struct Term {
    pub name: ImmutableString,
    pub takes: Kinds,
    /// It may not be left out.
    pub is_needed: bool,
}

impl Contract {
    /// Of a function that says nothing of itself.
    pub fn open(parameters: impl IntoIterator<Item = ImmutableString>) -> Self {
        let term = |name| Term { name, takes: Kinds::ANY, is_needed: false };
        let parameters = parameters.into_iter().map(term).collect();
        Self { parameters, gives: Kinds::ANY, is_declared: false, needs_super: false, is_empty: false }
    }

    /// For a call with that many arguments, which the compiler has counted already.
    pub fn of_efun(efun: &Efun, given: usize) -> Self {
        let repeated = efun.parameters.last().filter(|last| last.count.1 > 1).into_iter().cycle();
        let terms = efun.parameters.iter().chain(repeated).take(given);
        let parameters =
            terms.map(|it| Term { name: it.name.into(), takes: it.kinds, is_needed: false }).collect();
        Self { parameters, gives: efun.gives, is_declared: true, ..Self::open([]) }
    }

    /// Takes up a line such as `` `(string | function, int?) -> bool` ``.
    pub fn read(&mut self, doc: &[&str]) -> Result<(), Diagnostic> {
        self.needs_super = doc.iter().any(|line| line.contains(NEEDS_SUPER));
        let Some((takes, gives)) = kinds_line(doc.iter().copied()) else {
            return Ok(());
        };
        let takes: Vec<_> = takes.split_terminator(',').map(optional_kinds).collect::<Result<_, _>>()?;
        if takes.len() != self.parameters.len() {
            let (stated, real) = (takes.len(), self.parameters.len());
            return Err(Diagnostic::warning(format!(
                "the doc comment gives the kinds of {stated} parameter(s), and the function has {real}"
            )));
        }
        (self.gives, self.is_declared) = (optional_kinds(gives)?, true);
        for (term, takes) in self.parameters.iter_mut().zip(takes) {
            (term.takes, term.is_needed) = (takes, !takes.meets(Kinds::NOTHING));
            if takes == Kinds::ANY.without(Kinds::NOTHING) {
                term.takes = Kinds::ANY;
            }
        }
        Ok(())
    }

    /// An override takes what the function above it takes.
    pub fn inherit(&mut self, above: &Self) {
        self.needs_super |= above.needs_super;
        if !self.is_declared && self.parameters.len() <= above.parameters.len() {
            for (own, above) in self.parameters.iter_mut().zip(&above.parameters) {
                (own.takes, own.is_needed) = (above.takes, own.is_needed || above.is_needed);
            }
            self.gives = above.gives;
        }
    }

    pub fn signature(&self, name: &str) -> String {
        format!(
            "{name}({})",
            self.parameters.iter().map(|term| term.name.as_str()).collect::<Vec<_>>().join(", ")
        )
    }

    pub fn objection(&self, name: &str, given: &[Kinds]) -> Option<Diagnostic> {
        let warning = |message, help: &str| {
            Diagnostic::warning(message).help(format!("{help}it is called as `{}`", self.signature(name)))
        };
        let most = self.parameters.len();
        if given.len() > most {
            let message = format!("`{name}` takes {most} argument(s), so this call's others are dropped");
            return Some(warning(message, ""));
        }
        let mut pairs = self.parameters.iter().zip(given);
        if let Some(at) = pairs.position(|(term, given)| given.is_never(term.takes)) {
            let Term { name: parameter, takes, .. } = &self.parameters[at];
            let is_sentence = given[at] == Kinds::PROSE && takes.meets(Kinds::STRING);
            let found = if is_sentence { "a sentence".to_owned() } else { given[at].plainly().to_string() };
            let message =
                format!("`{name}` wants {} for `{parameter}`, not {found}", takes.without(Kinds::NOTHING));
            let fit = |here: usize, there: usize| given[here].meets(self.parameters[there].takes);
            let is_swapped = (0..given.len()).any(|other| fit(at, other) && fit(other, at));
            return Some(warning(message, if is_swapped { "mind the order: " } else { "" }));
        }
        let missing = self.parameters[given.len()..].iter().find(|term| term.is_needed)?;
        Some(warning(format!("this call of `{name}` leaves out `{}`", missing.name), ""))
    }
}

/// What a doc comment says that its function takes, and what it gives.
pub fn kinds_line<'a>(mut doc: impl Iterator<Item = &'a str>) -> Option<(&'a str, &'a str)> {
    doc.find_map(|line| line.trim().strip_prefix("`(")?.strip_suffix('`')?.split_once(") -> "))
}

/// A final `?` allows `()`.
fn optional_kinds(text: &str) -> Result<Kinds, Diagnostic> {
    let (kinds, is_optional) = text.trim().strip_suffix('?').map_or((text, false), |kinds| (kinds, true));
    match Kinds::spelt(kinds) {
        Ok(kinds) if is_optional => Ok(kinds | Kinds::NOTHING),
        Ok(Kinds::ANY) => Ok(Kinds::ANY.without(Kinds::NOTHING)),
        Ok(kinds) => Ok(kinds),
        Err(word) => Err(Diagnostic::warning(format!("`{word}` in the doc comment is no kind of value"))
            .help(format!("the kinds are {}", Kinds::spellings().collect::<Vec<_>>().join(", ")))),
    }
}

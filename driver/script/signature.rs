//! What is known of an efun before it is called.

use rustc_hash::FxHashMap;

use super::kinds::Kinds;
use super::name::Name;

/// The type of a parameter that takes a closure, in words.
pub const FUNCTION: &str = "a function";

pub struct Efun {
    pub name: &'static str,
    /// Its doc comment, line by line.
    pub doc: &'static [&'static str],
    /// The Rust module that declares it.
    pub module: &'static str,
    pub parameters: &'static [Parameter],
    pub gives: Kinds,
}

pub struct Parameter {
    pub name: &'static str,
    /// Its type, in words.
    pub wanted: &'static str,
    pub kinds: Kinds,
    /// How many arguments it takes: at least and at most.
    pub count: (usize, usize),
}

impl Parameter {
    /// Its name, marked if it may be left out or repeated.
    pub fn shown(&self) -> String {
        match self.count {
            (0, 1) => format!("{}?", self.name),
            (0, _) => format!("{}...", self.name),
            _ => self.name.to_owned(),
        }
    }
}

impl Efun {
    pub fn takes(&self, given: usize) -> bool {
        // An optional parameter before a required one must be given, if only as `()`.
        let least =
            self.parameters.iter().rposition(|parameter| parameter.count.0 > 0).map_or(0, |at| at + 1);
        let most = self.parameters.iter().map(|parameter| parameter.count.1).fold(0, usize::saturating_add);
        (least..=most).contains(&given)
    }

    pub fn topic(&self) -> &'static str {
        self.module.rsplit("::").next().unwrap_or_default()
    }

    pub fn manual(&self) -> String {
        self.doc.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ")
    }

    pub fn signature(&self) -> String {
        let shown = self.parameters.iter().map(Parameter::shown);
        format!("{}({})", self.name, shown.collect::<Vec<_>>().join(", "))
    }
}

/// All the efuns. Code knows each by its number.
pub struct Efuns {
    pub all: Vec<&'static Efun>,
    numbers: FxHashMap<Name, usize>,
}

impl Efuns {
    pub fn new(all: Vec<&'static Efun>) -> Self {
        Self { numbers: all.iter().map(|efun| Name::of(efun.name)).zip(0..).collect(), all }
    }

    pub fn number_of(&self, name: Name) -> Option<usize> {
        self.numbers.get(&name).copied()
    }
}

//! What an efun is, and how its arguments and its answer cross between Rhai and Rust.

use rhai::{Array, Dynamic, ImmutableString, Map};

use super::failure::how_to_name_a_function;
use super::value::{live, type_name};
use super::{Closure, Fallible, Host, Mapping, fail, object_in, objects};
use crate::world::Obj;

pub struct Efun {
    pub name: &'static str,
    /// Its doc comment, line by line.
    pub doc: &'static [&'static str],
    /// The Rust module that declares it.
    pub module: &'static str,
    pub parameters: &'static [Parameter],
    pub run: fn(&Host, &mut [Dynamic]) -> Fallible<Dynamic>,
}

pub struct Parameter {
    pub name: &'static str,
    /// Its type, in words.
    pub wanted: &'static str,
    /// How many arguments it takes: at least and at most.
    pub count: (usize, usize),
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
        let shown = self.parameters.iter().map(|parameter| match parameter.count {
            (0, 1) => format!("{}?", parameter.name),
            (0, _) => format!("{}...", parameter.name),
            _ => parameter.name.to_owned(),
        });
        format!("{}({})", self.name, shown.collect::<Vec<_>>().join(", "))
    }
}

pub trait Argument: Sized {
    const WANTED: &str;
    const COUNT: (usize, usize) = (1, 1);

    /// Gives the value back if it is of the wrong type.
    fn convert(value: Dynamic) -> Result<Self, Dynamic>;

    fn take_argument(_host: &Host, rest: &mut [Dynamic]) -> Result<Self, Dynamic> {
        Self::convert(rest.first_mut().map_or(Dynamic::UNIT, |value| live(value.take())))
    }
}

/// The arguments of one call, taken in order.
pub struct Given<'a> {
    pub host: &'a Host,
    pub efun: &'static str,
    pub args: &'a mut [Dynamic],
    pub taken: usize,
}

impl Given<'_> {
    pub fn next<T: Argument>(&mut self, parameter: &str) -> Fallible<T> {
        let rest = self.args.get_mut(self.taken..).unwrap_or_default();
        self.taken += 1;
        T::take_argument(self.host, rest).or_else(|found| {
            let cure = match found.as_immutable_string_ref() {
                Ok(name) if T::WANTED == Closure::WANTED => format!("; {}", how_to_name_a_function(&name)),
                _ => String::new(),
            };
            let (efun, found) = (self.efun, type_name(&found));
            fail(format!("`{efun}` wants {} for `{parameter}`, not {found}{cure}", T::WANTED))
        })
    }
}

/// An object that defaults to the caller. Given as `()`, it stays nothing.
pub struct OrThis<T = Obj>(pub Option<T>);

/// All the arguments that are left.
pub struct Rest(pub Vec<Dynamic>);

macro_rules! plain_values {
    ($($type:ty = $wanted:literal),*) => {$(
        impl Argument for $type {
            const WANTED: &str = $wanted;

            fn convert(value: Dynamic) -> Result<Self, Dynamic> {
                value.try_cast_result()
            }
        }

        impl Answer for $type {
            fn into_value(self) -> Dynamic {
                Dynamic::from(self)
            }
        }
    )*};
}

plain_values!(
    Dynamic = "a value",
    bool = "true or false",
    i64 = "an integer",
    ImmutableString = "a string",
    Array = "an array",
    Map = "a map",
    Mapping = "a mapping",
    Closure = "a function",
    Obj = "an object"
);

impl Argument for f64 {
    const WANTED: &str = "a number";

    fn convert(value: Dynamic) -> Result<Self, Dynamic> {
        value.as_float().or(value.as_int().map(|int| int as f64)).map_err(|_| value)
    }
}

/// One object, or an array of them. `()` and destructed ones are left out.
impl Argument for Vec<Obj> {
    const WANTED: &str = "an object or an array of objects";

    fn convert(value: Dynamic) -> Result<Self, Dynamic> {
        let items = value.try_cast_result::<Array>().unwrap_or_else(|single| vec![single]);
        let present = items.into_iter().map(live).filter(|item| !item.is_unit());
        present.map(|item| object_in(&item).ok_or(item)).collect()
    }
}

impl<T: Argument> Argument for Option<T> {
    const WANTED: &str = T::WANTED;
    const COUNT: (usize, usize) = (0, 1);

    fn convert(value: Dynamic) -> Result<Self, Dynamic> {
        if value.is_unit() { Ok(None) } else { T::convert(value).map(Some) }
    }
}

impl<T: Argument> Argument for OrThis<T> {
    const WANTED: &str = T::WANTED;
    const COUNT: (usize, usize) = (0, 1);

    fn convert(value: Dynamic) -> Result<Self, Dynamic> {
        Option::convert(value).map(Self)
    }

    fn take_argument(host: &Host, rest: &mut [Dynamic]) -> Result<Self, Dynamic> {
        if rest.is_empty() {
            Self::convert(Dynamic::from(host.this()))
        } else {
            Option::take_argument(host, rest).map(Self)
        }
    }
}

impl Argument for Rest {
    const WANTED: &str = Dynamic::WANTED;
    const COUNT: (usize, usize) = (0, usize::MAX);

    fn convert(value: Dynamic) -> Result<Self, Dynamic> {
        Ok(Self(vec![value]))
    }

    fn take_argument(_host: &Host, rest: &mut [Dynamic]) -> Result<Self, Dynamic> {
        Ok(Self(rest.iter_mut().map(Dynamic::take).collect()))
    }
}

pub trait Answer {
    fn into_value(self) -> Dynamic;
}

impl Answer for () {
    fn into_value(self) -> Dynamic {
        Dynamic::UNIT
    }
}

impl Answer for f64 {
    fn into_value(self) -> Dynamic {
        self.into()
    }
}

impl Answer for String {
    fn into_value(self) -> Dynamic {
        self.into()
    }
}

impl Answer for Vec<Obj> {
    fn into_value(self) -> Dynamic {
        objects(self)
    }
}

impl<T: Answer> Answer for Option<T> {
    fn into_value(self) -> Dynamic {
        self.map_or(Dynamic::UNIT, T::into_value)
    }
}

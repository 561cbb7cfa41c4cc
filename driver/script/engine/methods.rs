//! `value.name(...)`: a call to an object, to a closure, or to one of Rhai's functions.

use rhai::{Array, Dynamic, EvalContext, Expr, ImmutableString, Map};

use super::callbacks::{self, Callback};
use super::edit::Edit;
use super::ops::values_of;
use super::place::{Place, Root};
use super::{hints, library, nesting, room};
use crate::script::value::{equal, is_destructed, live, type_name};
use crate::script::{Answer, Closure, Fallible, Host, Name, Question, fail};
use crate::world::Obj;

pub struct MethodCall {
    receiver: Place,
    name: ImmutableString,
    key: Name,
    question: Option<&'static Question>,
    args: Vec<Expr>,
    /// False for `len(x)`, which never reaches an object's own function.
    dotted: bool,
    kind: Kind,
    /// It can make a value far larger than its arguments.
    grows: bool,
    /// What it does when its first argument is a closure.
    callback: Option<Callback>,
}

/// What the name does to a receiver that is not an object.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Len,
    IsEmpty,
    Contains,
    IndexOf,
    TypeOf,
    Call,
    Curry,
    Named,
    TurnedOff(&'static str),
    Reads,
    Changes,
    /// Not known to leave its receiver alone, so it is given a copy.
    Other,
}

/// What is left to do once the receiver is no longer borrowed.
enum Next {
    Done(Dynamic),
    Object(Obj),
    Closure(Closure),
    Callback(Callback, Dynamic),
    Change,
}

#[rustfmt::skip]
const CHANGING: &[&str] = &[
    "append", "chop", "clear", "crop", "dedup", "drain", "fill_with", "insert", "make_lower", "make_upper", "mixin",
    "pad", "pop", "push", "remove", "replace", "retain", "reverse", "set", "set_bit", "set_bits", "shift", "sort",
    "sort_desc", "splice", "trim", "truncate", "write_ascii", "write_be", "write_le", "write_utf8",
];
const READING: &[&str] = &["extract", "get", "join", "keys", "values"];

impl MethodCall {
    pub fn new(receiver: Place, name: ImmutableString, args: Vec<Expr>, dotted: bool) -> Self {
        let kind = match name.as_str() {
            "len" if args.is_empty() => Kind::Len,
            "is_empty" if args.is_empty() => Kind::IsEmpty,
            "contains" if args.len() == 1 => Kind::Contains,
            "index_of" => Kind::IndexOf,
            "type_of" => Kind::TypeOf,
            "call" => Kind::Call,
            "curry" => Kind::Curry,
            "Fn" => Kind::Named,
            name if CHANGING.contains(&name) => Kind::Changes,
            name if READING.contains(&name) => Kind::Reads,
            name => hints::turned_off(name).map_or(Kind::Other, Kind::TurnedOff),
        };
        let (key, grows, callback) = (Name::of(&name), library::can_grow(&name), Callback::named(&name));
        Self { receiver, name, key, question: Question::named(key), args, dotted, kind, grows, callback }
    }

    /// The functions that are part of Rhai's syntax, not of its library.
    pub fn is_ours(name: &str) -> bool {
        matches!(name, "type_of" | "call" | "curry" | "Fn")
    }

    pub fn run(&self, host: &Host, context: &mut EvalContext) -> Fallible<Dynamic> {
        if matches!(self.receiver.root, Root::This)
            && self.receiver.steps.is_empty()
            && self.reaches_objects()
        {
            return host.call_other(&host.this(), self.key, &mut values_of(host, context, &self.args)?);
        }
        let mut located = self.receiver.locate(host, context)?;
        let args = &mut values_of(host, context, &self.args)?;
        match located.look(host, context, |receiver| self.dispatch(host, receiver, args))? {
            Next::Done(answer) => Ok(live(answer)),
            Next::Object(ob) => host.call_or_ask(&ob, self.key, self.question, args),
            Next::Closure(closure) => nesting::call_closure(host, &closure, args),
            Next::Change => located.edit(host, context, Edit::Method { name: &self.name, args }).map(live),
            Next::Callback(callback, receiver) => {
                let (answer, changed) = callbacks::run(host, callback, receiver, args)?;
                if let Some(changed) = changed {
                    located.edit(host, context, Edit::Set(changed)).map(drop)?;
                }
                nesting::checked(live(answer))
            }
        }
    }

    fn reaches_objects(&self) -> bool {
        self.dotted && self.kind != Kind::TypeOf
    }

    #[inline]
    fn dispatch(&self, host: &Host, receiver: &mut Dynamic, args: &mut [Dynamic]) -> Fallible<Next> {
        if self.reaches_objects() {
            if let Some(ob) = receiver.read_lock::<Obj>() {
                return Ok(Next::Object(ob.clone()));
            }
            if receiver.is_unit() {
                return Ok(Next::Done(Dynamic::UNIT));
            }
            if let Some(map) = receiver.read_lock::<Map>()
                && let Some(closure) =
                    map.get(self.name.as_str()).and_then(|value| value.read_lock::<Closure>())
            {
                return Ok(Next::Closure(closure.clone()));
            }
        }
        self.dispatch_builtin(host, receiver, args)
    }

    fn dispatch_builtin(&self, host: &Host, receiver: &mut Dynamic, args: &mut [Dynamic]) -> Fallible<Next> {
        let name = self.name.as_str();
        if let (Some(callback), Some(first)) = (self.callback, args.first())
            && callback.applies(receiver, first)?
        {
            return Ok(Next::Callback(callback, room::copy(host, receiver)?));
        }
        if let Some(answer) = self.quick_answer(receiver, args) {
            return Ok(Next::Done(answer));
        }
        if self.grows {
            // Rhai would go on adding nothing for ever, where no step is counted.
            if name == "pad" && receiver.is_string() && args.last().is_some_and(is_empty_string) {
                return fail("a string cannot be padded with \"\"");
            }
            host.reserve(library::growth(name, receiver, args))?;
        }
        let closure = || receiver.read_lock::<Closure>().map(|closure| closure.clone());
        let not_callable = || fail(format!("`{name}` wants a function, not {}", type_name(receiver)));
        Ok(Next::Done(match self.kind {
            Kind::TypeOf if is_destructed(receiver) => "()".into(),
            Kind::TypeOf => host.engine.rhai.map_type_name(receiver.type_name()).into(),
            Kind::Call => return closure().map_or_else(not_callable, |closure| Ok(Next::Closure(closure))),
            Kind::Curry => {
                let Some(mut closure) = closure() else { return not_callable() };
                closure.bound.extend(args.iter_mut().map(Dynamic::take));
                nesting::checked(closure.into_value())?
            }
            Kind::Named => match receiver.as_immutable_string_ref() {
                Ok(name) => host.closure_named(&name)?.into_value(),
                Err(_) => return fail(format!("`Fn` wants a function's name, not {}", type_name(receiver))),
            },
            Kind::TurnedOff(instead) => return fail(format!("`{name}` is turned off: {instead}")),
            Kind::Changes => return Ok(Next::Change),
            // Splitting an array or a blob cuts it in two; splitting a string leaves it.
            Kind::Other if name == "split" && !receiver.is_string() => return Ok(Next::Change),
            Kind::Other => host.engine.native(name, &mut room::copy(host, receiver)?, args)?,
            Kind::Len | Kind::IsEmpty | Kind::Contains | Kind::IndexOf | Kind::Reads => {
                if matches!(name, "extract" | "keys" | "values") {
                    room::for_copy(host, receiver)?;
                }
                host.engine.native(name, receiver, args)?
            }
        }))
    }

    /// The commonest questions, answered without Rhai's search for a function.
    fn quick_answer(&self, receiver: &Dynamic, args: &[Dynamic]) -> Option<Dynamic> {
        if let Some(array) = receiver.read_lock::<Array>() {
            return self.on_array(&array, args);
        }
        let map = receiver.read_lock::<Map>()?;
        match (self.kind, args) {
            (Kind::IsEmpty, []) => Some(map.is_empty().into()),
            (Kind::Contains, [key]) => {
                Some(map.contains_key(key.as_immutable_string_ref().ok()?.as_str()).into())
            }
            _ => None,
        }
    }

    /// Rhai's `index_of` would take a string for a function's name.
    fn on_array(&self, array: &Array, args: &[Dynamic]) -> Option<Dynamic> {
        let find = |wanted, start: usize| {
            array.iter().skip(start).position(|item| equal(item, wanted)).map(|at| start + at)
        };
        let index = |found: Option<usize>| Dynamic::from_int(found.map_or(-1, |at| at as i64));
        match (self.kind, args) {
            (Kind::Len, []) => Some(Dynamic::from_int(array.len() as i64)),
            (Kind::IsEmpty, []) => Some(array.is_empty().into()),
            (Kind::Contains, [wanted]) => Some(find(wanted, 0).is_some().into()),
            (Kind::IndexOf, [wanted]) => Some(index(find(wanted, 0))),
            (Kind::IndexOf, [wanted, start]) => {
                Some(index(find(wanted, callbacks::start_index(array.len(), start.as_int().ok()?))))
            }
            _ => None,
        }
    }
}

fn is_empty_string(value: &Dynamic) -> bool {
    value.as_immutable_string_ref().is_ok_and(|text| text.is_empty())
}

//! Rhai's own functions, indexing and iterators, with the guards on them.

use std::any::TypeId;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Instant;

use rhai::packages::{Package, StandardPackage};
use rhai::{
    AST, Blob, Caches, Dynamic, EvalAltResult, EvalContext, GlobalRuntimeState, ImmutableString, Scope, Token,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::script::budget::Budget;
use crate::script::code::Builtin;
use crate::script::failure::{Fallible, fail};
use crate::script::value::{Closure, Mapping, Target, live, room, weight};
use crate::world::{Obj, World};

/// Rhai compares each key of a JSON object with all before it. This bounds the comparisons.
const MOST_KEYS: usize = 20_000;

thread_local! {
    /// Built once, for tests that boot many thousands of games.
    static STANDARD_LIBRARY: Rc<rhai::Module> = StandardPackage::new().as_shared_module();
}

pub type Items = Box<dyn Iterator<Item = Result<Dynamic, Box<EvalAltResult>>>>;

pub struct Library {
    rhai: rhai::Engine,
    budget: Rc<Budget>,
    state: RefCell<(GlobalRuntimeState, Caches)>,
    /// Rhai gives out only the iterators of what a script has imported.
    importer: GlobalRuntimeState,
    type_names: RefCell<FxHashMap<TypeId, ImmutableString>>,
    index_get: AST,
    index_set: AST,
    pub names: BTreeSet<String>,
    /// A timestamp is this and the game's steady clock.
    pub epoch: Instant,
}

impl Library {
    pub fn new(world: Rc<World>, budget: Rc<Budget>) -> Self {
        let (mut rhai, standard, epoch) =
            (rhai::Engine::new_raw(), STANDARD_LIBRARY.with(Rc::clone), Instant::now());
        rhai.register_global_module(standard.clone());
        // Rhai's size limits walk a whole container on each operation; the budget does their job.
        rhai.set_max_operations(0).set_max_string_size(0).set_max_array_size(0).set_max_map_size(0);
        rhai.set_max_strings_interned(0);
        register(&mut rhai, world, epoch);
        let names = rhai.collect_fn_metadata(None, |info| Some(info.metadata.name.to_string()), true);
        let names = names.into_iter().filter(|name| rhai::is_valid_identifier(name));
        let mut importer = rhai.new_global_runtime_state();
        importer.push_import("", standard);
        let compile = |script| rhai.compile(script).expect("the driver's own Rhai parses");
        Self {
            budget,
            state: RefCell::new((rhai.new_global_runtime_state(), Caches::new())),
            importer,
            type_names: RefCell::default(),
            index_get: compile("value[key]"),
            index_set: compile("value[key] = item; value"),
            names: names.chain(Builtin::UNLISTED.map(String::from)).collect(),
            epoch,
            rhai,
        }
    }

    /// Calls a function or an operator, which may use up its arguments. It cannot run a script.
    pub fn call(&self, name: &str, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        self.call_raw(name, false, args.iter_mut().collect())
    }

    /// The same with a first argument that stays, and that the function may change.
    pub fn call_on(&self, name: &str, receiver: &mut Dynamic, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        self.call_raw(name, true, [receiver].into_iter().chain(args).collect())
    }

    fn call_raw(
        &self,
        name: &str,
        keeps_first: bool,
        mut args: SmallVec<[&mut Dynamic; 5]>,
    ) -> Fallible<Dynamic> {
        if let [receiver, args @ ..] = args.as_slice() {
            self.guard(name, receiver, args)?;
        }
        let (global, caches) = &mut *self.state.borrow_mut();
        let mut scope = Scope::new();
        let mut context = EvalContext::new(&self.rhai, global, caches, &mut scope, None);
        let answer = context.call_native_fn_raw(name, keeps_first, &mut args)?;
        self.budget.step().map(|()| answer)
    }

    /// A character, a slice, a byte or a bit.
    pub fn index(&self, value: Dynamic, key: Dynamic) -> Fallible<Dynamic> {
        self.evaluate(&self.index_get, [value, key, Dynamic::UNIT])
    }

    /// The value with that part replaced.
    pub fn with_index(&self, value: Dynamic, key: Dynamic, item: Dynamic) -> Fallible<Dynamic> {
        self.evaluate(&self.index_set, [value, key, item])
    }

    fn evaluate(&self, script: &AST, values: [Dynamic; 3]) -> Fallible<Dynamic> {
        let mut scope = Scope::new();
        for (name, value) in ["value", "key", "item"].into_iter().zip(values) {
            self.budget.charge(size(&value))?;
            scope.push_dynamic(name, value);
        }
        Ok(self.rhai.eval_ast_with_scope(&mut scope, script)?)
    }

    pub fn items_of(&self, value: Dynamic) -> Option<Items> {
        self.importer.get_iter(value.type_id()).map(|iterate| iterate(value))
    }

    /// As `type_of` gives it.
    pub fn type_of(&self, value: &Dynamic) -> ImmutableString {
        let name = || self.rhai.map_type_name(value.type_name()).into();
        self.type_names.borrow_mut().entry(value.type_id()).or_insert_with(name).clone()
    }

    /// Charges for a call before it is made, since none of Rhai's functions can be stopped.
    fn guard(&self, name: &str, receiver: &Dynamic, args: &[&mut Dynamic]) -> Fallible<()> {
        const PER_STRING: usize = 64;
        const PER_JSON_ITEM: usize = 32;
        const PER_JSON_MAP: usize = 512;
        self.budget.charge(size(receiver) + args.iter().map(|arg| size(arg)).sum::<usize>())?;
        let count = |value: &Dynamic| value.as_int().map_or(0, |count| count.max(0) as usize);
        let text = |value: &Dynamic| {
            if value.is_string() || value.is_char() { value.to_string() } else { String::new() }
        };
        let own = receiver.read_lock::<ImmutableString>();
        let own = own.as_ref().map_or("", |own| own.as_str());
        let matches = |pattern: &Dynamic| own.matches(text(pattern).as_str()).count();
        self.budget.reserve(match (name, args) {
            ("blob", _) => count(receiver),
            ("pad", [length, item]) if receiver.is_array() => count(length).saturating_mul(weight(item)),
            ("pad", [length, _]) if receiver.is_blob() => count(length),
            // Rhai would go on adding nothing for ever.
            ("pad", [_, filler]) if filler.is_string() && text(filler).is_empty() => {
                return fail("a string cannot be padded with \"\"");
            }
            ("pad", [length, _]) => count(length).saturating_mul(char::MAX_LEN_UTF8),
            ("replace", [pattern, new]) => matches(pattern).saturating_mul(text(new).len()),
            ("split" | "split_rev", [pattern, ..]) if !pattern.is_int() => matches(pattern) * PER_STRING,
            ("split", []) => own.split_whitespace().count() * PER_STRING,
            ("to_chars", _) => own.len() * size_of::<Dynamic>(),
            ("chars" | "get$chars", _) => own.len() * size_of::<char>(),
            ("to_array", _) => {
                receiver.read_lock::<Blob>().map_or(0, |blob| blob.len() * size_of::<Dynamic>())
            }
            ("parse_json", _) => {
                self.budget.reserve(
                    own.matches(',').count() * PER_JSON_ITEM + own.matches('{').count() * PER_JSON_MAP,
                )?;
                return self.check_json_keys(own);
            }
            _ => return Ok(()),
        })
    }

    fn check_json_keys(&self, json: &str) -> Fallible<()> {
        let (mut open, mut comparisons, inputs) = (Vec::new(), 0, [json]);
        for (token, _) in self.rhai.lex(&inputs).0.take_while(|(token, _)| *token != Token::EOF) {
            self.budget.charge(size_of::<Token>())?;
            match (token, open.last_mut()) {
                (Token::LeftBrace | Token::MapStart, _) => open.push(0),
                (Token::RightBrace, _) => drop(open.pop()),
                (Token::Colon, Some(keys)) => (*keys, comparisons) = (*keys + 1, comparisons + *keys),
                _ => {}
            }
            if comparisons > MOST_KEYS * MOST_KEYS / 2 {
                return fail(format!(
                    "`parse_json` takes one object of at most {MOST_KEYS} keys, or many smaller ones"
                ));
            }
        }
        Ok(())
    }
}

/// The bytes that a function would go through in the value itself.
pub fn size(value: &Dynamic) -> usize {
    value.read_lock::<ImmutableString>().map_or_else(|| room::own_size(value), |text| text.len())
}

fn register(rhai: &mut rhai::Engine, world: Rc<World>, epoch: Instant) {
    rhai.register_type_with_name::<Obj>("object").register_type_with_name::<Mapping>("mapping");
    rhai.register_type_with_name::<Closure>("Fn")
        .register_get("name", |closure: &mut Closure| closure.name.clone());
    let is_anonymous = |closure: &mut Closure| matches!(closure.target, Target::Anonymous(_));
    rhai.register_fn("is_anonymous", is_anonymous).register_get("is_anonymous", is_anonymous);
    let elapsed = move |then: &mut Instant| {
        (epoch + world.now.get().steady).saturating_duration_since(*then).as_secs_f64()
    };
    rhai.register_fn("elapsed", elapsed.clone()).register_get("elapsed", elapsed);
    // Rhai evaluates JSON as an expression, so it gets an engine that has no functions to call.
    let mut json = rhai::Engine::new_raw();
    json.set_max_expr_depths(128, 128).set_allow_anonymous_fn(false).set_allow_looping(false);
    rhai.register_fn("parse_json", move |text: &str| json.parse_json(text, true));
}

/// The array with each destructed object as `()`, for a function of Rhai's that looks at its items.
pub fn with_live_items(array: &rhai::Array) -> rhai::Array {
    array.iter().cloned().map(live).collect()
}

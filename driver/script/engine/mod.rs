//! The only code that knows Rhai's internals.
//!
//! Rhai parses each function and runs its statements, operators and standard library. Before that,
//! `lower` swaps the nodes whose meaning differs here (calls, `this`, closures, dots and indexes)
//! for custom-syntax nodes, which Rhai hands back to `ops` when it reaches them.

mod callbacks;
mod chains;
mod edit;
mod height;
mod hints;
mod library;
mod lower;
mod methods;
mod nesting;
mod ops;
mod outline;
mod parse;
mod place;
mod room;
mod words;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::{Rc, Weak};
use std::time::Instant;

use rhai::packages::{Package, StandardPackage};
use rhai::{Caches, Dynamic, EvalAltResult, EvalContext, Expr, GlobalRuntimeState, ImmutableString};

pub use hints::unknown;
pub use lower::Scope;
pub use outline::Outline;
pub use parse::{Declaration, Declared};
pub use words::{Lexer, Word, Words};

use super::budget::Budget;
use super::{Fallible, Host};
use crate::world::World;

/// How many parameters and captured variables one function may have.
const MOST_PARAMETERS: usize = 48;

thread_local! {
    /// Built once, for tests that boot many thousands of games.
    static STANDARD_LIBRARY: Rc<rhai::Module> = StandardPackage::new().as_shared_module();
}

/// A function's statements, ready to run.
pub struct Body(Expr);

pub struct Engine {
    rhai: rhai::Engine,
    parser: parse::Parser,
    /// The names of Rhai's own functions.
    builtins: BTreeSet<String>,
    /// What a parameter is called in a machine's scope, by its distance from the last one.
    parameter_names: Vec<ImmutableString>,
    #[expect(clippy::vec_box, reason = "each call moves a machine out and back")]
    idle: RefCell<Vec<Box<Machine>>>,
    /// Rhai's own indexing, for strings, blobs, ranges and bits.
    index_get: Body,
    index_set: Body,
    pub epoch: Instant,
}

/// What one running function needs. Machines are reused: their caches stay warm, and their scopes
/// already have a place for each parameter.
struct Machine {
    global: GlobalRuntimeState,
    caches: Caches,
    scope: rhai::Scope<'static>,
}

impl Engine {
    pub fn new(host: Weak<Host>, budget: Rc<Budget>, world: Rc<World>) -> Self {
        let epoch = Instant::now();
        let mut rhai = rhai::Engine::new_raw();
        rhai.register_global_module(STANDARD_LIBRARY.with(Rc::clone));
        rhai.set_module_resolver(rhai::module_resolvers::DummyModuleResolver);
        // Rhai's size limits walk a whole container on each operation; the budget does their job.
        rhai.set_max_operations(0).set_max_string_size(0).set_max_array_size(0).set_max_map_size(0);
        rhai.set_max_strings_interned(0).set_max_call_levels(64);
        library::register(&mut rhai, budget.clone(), world, epoch);
        rhai.on_progress(move |_| (!budget.step()).then(|| budget.reason()));
        rhai.register_custom_syntax_handler(ops::KEY, false, move |context, _, state| {
            let host = host.upgrade().expect("the host owns the engine");
            ops::evaluate(&host, context, state)
        })
        .expect("a handler that leaves the scope alone is always accepted");
        let names = rhai.collect_fn_metadata(None, |info| Some(info.metadata.name.to_string()), true);
        let parser = parse::Parser::new();
        Self {
            builtins: names.into_iter().filter(|name| rhai::is_valid_identifier(name)).collect(),
            parameter_names: (0..MOST_PARAMETERS).map(|distance| format!("${distance}").into()).collect(),
            idle: RefCell::default(),
            index_get: parser.unlowered("fn get(value, key) { value[key] }"),
            index_set: parser.unlowered("fn set(value, key, item) { value[key] = item; value }"),
            rhai,
            parser,
            epoch,
        }
    }

    /// Whether a dotted call of that name means something to a value that is not an object.
    pub fn is_method(&self, name: &str) -> bool {
        self.builtins.contains(name) || methods::MethodCall::is_ours(name)
    }

    pub fn builtins(&self) -> impl Iterator<Item = &str> {
        self.builtins.iter().map(String::as_str)
    }

    /// Runs a body. Missing arguments are `()` and extra ones are left.
    pub fn run(&self, host: &Host, body: &Body, arity: usize, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        let mut machine = self.machine();
        let Machine { global, caches, scope } = &mut *machine;
        let parameters = &self.parameter_names[..arity];
        for (name, arg) in parameters.iter().rev().zip(args) {
            if let Some(parameter) = scope.get_mut(name) {
                *parameter = arg.take();
            }
        }
        let result =
            ops::value_of(host, &mut EvalContext::new(&self.rhai, global, caches, scope, None), &body.0);
        // A parameter that was declared again with `const` cannot be cleared, and spoils the machine.
        if parameters.iter().all(|name| scope.get_mut(name).map(Dynamic::take).is_some()) {
            self.idle.borrow_mut().push(machine);
        }
        match result {
            Ok(value) => Ok(value.flatten()),
            Err(mut failure) => match &mut *failure {
                EvalAltResult::Return(value, _) => Ok(value.take()),
                _ => Err(failure),
            },
        }
    }

    /// Calls one of Rhai's own functions, which may change `receiver`. It cannot run a script.
    fn native(&self, name: &str, receiver: &mut Dynamic, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        let mut all: smallvec::SmallVec<[&mut Dynamic; 5]> = std::iter::once(receiver).chain(args).collect();
        self.with_context(|context| context.call_native_fn_raw(name, true, &mut all))
    }

    fn with_context<T>(&self, work: impl FnOnce(&mut EvalContext) -> T) -> T {
        let mut machine = self.machine();
        let Machine { global, caches, scope } = &mut *machine;
        let result = work(&mut EvalContext::new(&self.rhai, global, caches, scope, None));
        self.idle.borrow_mut().push(machine);
        result
    }

    fn machine(&self) -> Box<Machine> {
        self.idle.borrow_mut().pop().unwrap_or_else(|| {
            let mut scope = rhai::Scope::new();
            for name in self.parameter_names.iter().rev() {
                scope.push(name.as_str(), ());
            }
            Box::new(Machine { global: self.rhai.new_global_runtime_state(), caches: Caches::new(), scope })
        })
    }
}

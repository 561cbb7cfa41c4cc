//! Rewrites Rhai's tree for one function: settles every name, and puts in our own operations.

use std::mem::take;
use std::rc::Rc;

use rhai::{AST, ASTFlags, Expr, FnCallExpr, FnPtr, Ident, ImmutableString, Position, Stmt, StmtBlock};

use super::methods::MethodCall;
use super::ops::Op;
use super::outline::{FunctionItem, Outline};
use super::parse::{Declaration, Parsed, function_in};
use super::{Body, MOST_PARAMETERS, hints, nesting};
use crate::script::call::Callee;
use crate::script::compile::Names;
use crate::script::diagnostic::Diagnostic;
use crate::script::program::{Constant, Function, Initial, Visibility};
use crate::script::{Argument, Closure, Efun, Host, Name};
use crate::world::Slot;

/// The file that a function is compiled in.
pub struct Scope<'a> {
    pub host: &'a Host,
    pub names: &'a Names,
    pub outline: &'a Outline,
    pub diagnostics: &'a mut Vec<Diagnostic>,
}

pub(super) struct Lowering<'a> {
    pub file: Scope<'a>,
    ast: &'a AST,
    /// The function, and the closures inside it down to the one being lowered.
    nesting: Vec<Locals>,
}

struct Locals {
    parameters: Vec<ImmutableString>,
    captures: Vec<ImmutableString>,
    declared: Vec<ImmutableString>,
}

impl Locals {
    fn knows(&self, name: &ImmutableString) -> bool {
        [&self.declared, &self.parameters, &self.captures].iter().any(|names| names.contains(name))
    }
}

impl Scope<'_> {
    pub fn function(self, item: &FunctionItem) -> Option<Rc<Function>> {
        let parsed = self.host.engine.parse_function(self.outline, item, self.names);
        let (parsed, ast) = parsed.map_err(|error| self.diagnostics.push(error)).ok()?;
        let (function, _) = Lowering { file: self, ast: &ast, nesting: Vec::new() }.function(
            &item.name,
            item.position,
            parsed,
        );
        Some(Rc::new(Function { visibility: item.visibility, nomask: item.nomask, ..function }))
    }

    pub fn initial(self, declaration: &Declaration) -> Initial {
        let Declaration { name, position, value, ast, .. } = declaration;
        let block = StmtBlock::new([Stmt::Expr(Box::new(value.clone()))], *position, Position::NONE);
        let parsed = Parsed { parameters: Vec::new(), block };
        let (function, _) =
            Lowering { file: self, ast, nesting: Vec::new() }.function(name, *position, parsed);
        match function.body.0.get_literal_value(None) {
            Some(value) => Initial::Constant(Slot::new(value)),
            None => Initial::Computed(Rc::new(function)),
        }
    }
}

impl Lowering<'_> {
    /// Gives the function, and the names that it captures from the one around it.
    fn function(
        &mut self,
        name: &ImmutableString,
        position: Position,
        parsed: Parsed,
    ) -> (Function, Vec<ImmutableString>) {
        let Parsed { parameters, mut block } = parsed;
        parameters.iter().for_each(|parameter| self.check_local_name(parameter, position));
        self.nesting.push(Locals { parameters, captures: Vec::new(), declared: Vec::new() });
        // Rhai returns by way of an error, which costs more than reaching the end.
        if let Some(last) = block.statements_mut().last_mut()
            && let Stmt::Return(Some(value), flags, _) = last
            && !flags.contains(ASTFlags::BREAK)
        {
            *last = Stmt::Expr(take(value));
            block.set_position(block.position(), Position::NONE);
        }
        self.block(&mut block);
        let Locals { parameters, captures, .. } = self.nesting.pop().expect("it was pushed above");
        let arity = parameters.len() + captures.len();
        if arity > MOST_PARAMETERS {
            self.error(
                format!("a function may have at most {MOST_PARAMETERS} parameters and captured variables"),
                position,
            );
        }
        let body = match block.statements_mut().as_mut_slice() {
            [Stmt::Expr(only)] => take(&mut **only),
            _ => Expr::Stmt(Box::new(block)),
        };
        let source = self.file.names.source.clone();
        let function = Function {
            name: name.clone(),
            source,
            position,
            visibility: Visibility::Private,
            nomask: false,
            arity,
            body: Body(body),
        };
        (function, captures)
    }

    fn block(&mut self, block: &mut StmtBlock) {
        let outer = self.locals().declared.len();
        block.statements_mut().iter_mut().for_each(|statement| self.statement(statement));
        let leaks = |last: &Stmt| {
            !matches!(last, Stmt::Var(..) | Stmt::Assignment(..) | Stmt::Return(..) | Stmt::BreakLoop(..))
        };
        if self.file.outline.unit_ends.contains(&block.end_position())
            && block.statements().last().is_some_and(leaks)
        {
            let end = block.end_position();
            block.statements_mut().push(Stmt::Noop(end));
        }
        self.locals().declared.truncate(outer);
    }

    fn block_with(&mut self, names: impl IntoIterator<Item = Ident>, block: &mut StmtBlock) {
        let outer = self.locals().declared.len();
        names.into_iter().for_each(|name| self.declare(&name));
        self.block(block);
        self.locals().declared.truncate(outer);
    }

    fn statement(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::Noop(_) | Stmt::BreakLoop(None, ..) | Stmt::Return(None, ..) => {}
            Stmt::Expr(value) | Stmt::BreakLoop(Some(value), ..) | Stmt::Return(Some(value), ..) => {
                self.expression(value)
            }
            Stmt::Block(block) => self.block(block),
            Stmt::If(flow, _) | Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                self.expression(&mut flow.expr);
                self.block(&mut flow.body);
                self.block(&mut flow.branch);
            }
            Stmt::Switch(switch, _) => {
                self.live_expression(&mut switch.0);
                for case in &mut switch.1.expressions {
                    self.expression(&mut case.lhs);
                    self.expression(&mut case.rhs);
                }
            }
            Stmt::For(each, _) => {
                let (item, counter, flow) = &mut **each;
                self.expression(&mut flow.expr);
                self.block_with(counter.clone().into_iter().chain([item.clone()]), &mut flow.body);
            }
            Stmt::TryCatch(flow, position) => {
                self.block(&mut flow.body);
                let name = plain_name(&flow.expr)
                    .map(|name| Ident { name: name.clone(), pos: flow.expr.position() });
                self.block_with(name, &mut flow.branch);
                flow.branch.statements_mut().insert(0, Stmt::Expr(Box::new(Op::Caught.at(*position))));
            }
            Stmt::Var(variable, flags, _) if !flags.contains(ASTFlags::EXPORTED) => {
                let (name, value, reused) = &mut **variable;
                self.expression(value);
                if reused.is_none() {
                    self.declare(name);
                }
            }
            Stmt::Assignment(assignment) => {
                if let Some(lowered) = self.assignment(assignment) {
                    *statement = Stmt::Expr(Box::new(lowered));
                }
            }
            Stmt::FnCall(call, position) => {
                let mut call = Expr::FnCall(call.clone(), *position);
                self.expression(&mut call);
                *statement = Stmt::Expr(Box::new(call));
            }
            other => self
                .error("`import` belongs at the top of the file, and there is no `export`", other.position()),
        }
    }

    pub fn expression(&mut self, expr: &mut Expr) {
        match expr {
            Expr::InterpolatedString(items, _) => items.iter_mut().for_each(|item| self.expression(item)),
            Expr::Array(items, _) => {
                items.iter_mut().for_each(|item| self.expression(item));
                nesting::guard(expr);
            }
            Expr::And(items, _) | Expr::Or(items, _) => {
                items.iter_mut().for_each(|item| self.expression(item))
            }
            Expr::Coalesce(items, _) => items.iter_mut().for_each(|item| self.live_expression(item)),
            Expr::Map(map, _) => {
                map.0.iter_mut().for_each(|(_, value)| self.expression(value));
                nesting::guard(expr);
            }
            Expr::Variable(..) => self.variable(expr),
            Expr::Dot(..) | Expr::Index(..) => *expr = self.chain(take(expr)),
            Expr::FnCall(call, position) => {
                if let Some(lowered) = self.call(call, *position) {
                    *expr = lowered;
                }
            }
            Expr::DynamicConstant(..) => {
                if let Some(closure) = self.closure(expr, 0) {
                    *expr = closure;
                }
            }
            Expr::Stmt(block) => match block.statements() {
                // This is how Rhai writes a closure that captures: share, then curry.
                [Stmt::Share(_), Stmt::Expr(curry)] => {
                    if let Expr::FnCall(curry, _) = &**curry
                        && let Some(closure) = self.closure(&curry.args[0], curry.args.len() - 1)
                    {
                        *expr = closure;
                    }
                }
                _ => self.block(block),
            },
            _ => {}
        }
    }

    /// Where Rhai itself looks for `()`, a destructed object in a local must be made one first.
    fn live_expression(&mut self, expr: &mut Expr) {
        self.expression(expr);
        if let Expr::Variable(.., position) = *expr {
            *expr = Op::Live(take(expr)).at(position);
        }
    }

    pub fn lowered(&mut self, expr: &mut Expr) -> Expr {
        self.expression(expr);
        take(expr)
    }

    pub fn all_lowered(&mut self, exprs: &mut [Expr]) -> Vec<Expr> {
        exprs.iter_mut().map(|expr| self.lowered(expr)).collect()
    }

    /// Rhai puts every free name before the parameters; which of them are captures is settled here.
    fn closure(&mut self, pointer: &Expr, free_names: usize) -> Option<Expr> {
        let Expr::DynamicConstant(value, position) = pointer else { return None };
        let pointer = value.read_lock::<FnPtr>()?;
        let mut parsed = function_in(self.ast, |name| name == pointer.fn_name())?;
        parsed.parameters.drain(..free_names);
        let (function, captures) = self.function(&"a closure".into(), *position, parsed);
        let captures = captures.iter().rev().filter_map(|name| self.local(name)).collect();
        Some(Op::Closure { function: Rc::new(function), captures }.at(*position))
    }

    fn variable(&mut self, expr: &mut Expr) {
        if let Some(constant) = self.constant(expr) {
            *expr = Expr::from_dynamic(constant.value.get(), expr.position());
            return;
        }
        let Expr::Variable(variable, _, position) = expr else { return };
        let (position, (_, name, namespace, _)) = (*position, &mut **variable);
        let alias = namespace.path.first().map(|alias| alias.name.clone());
        if alias.is_none()
            && let Some(local) = self.local(name)
        {
            *name = local;
            return;
        }
        *expr = match (&alias, name.as_str()) {
            (None, "this") => Op::This.at(position),
            (None, "MASTER") => Op::Master.at(position),
            (None, "DIR") => {
                Expr::StringConstant(crate::files::folder_of(&self.file.names.source.path).into(), position)
            }
            _ => match self.callee(alias.as_deref(), name) {
                Some(callee) => Op::Function { name: name.clone(), callee }.at(position),
                None => {
                    self.unknown("variable", alias.as_deref(), name, position);
                    Expr::Unit(position)
                }
            },
        };
    }

    pub fn constant(&self, expr: &Expr) -> Option<Rc<Constant>> {
        let Expr::Variable(variable, ..) = expr else { return None };
        let (_, name, namespace, _) = &**variable;
        match namespace.path.as_slice() {
            [] => {
                self.file.names.constant(name).filter(|it| !it.is_later || !self.is_own_name(name)).cloned()
            }
            [alias] => self.file.names.alias(&alias.name)?.program.constant(Name::of(name)).cloned(),
            _ => None,
        }
    }

    fn is_own_name(&self, name: &ImmutableString) -> bool {
        self.nesting.iter().any(|level| level.knows(name))
            || self.file.names.functions.contains_key(&Name::of(name))
    }

    /// Gives `None` to leave an operator to Rhai.
    fn call(&mut self, call: &mut FnCallExpr, position: Position) -> Option<Expr> {
        let FnCallExpr { name, args, namespace, .. } = call;
        if name == "contains" && self.file.outline.membership_tests.contains(&position) {
            return Some(self.builtin(name, args, position));
        }
        if !name.starts_with(|c: char| c.is_alphabetic() || c == '_') {
            return self.operator(name, args, position);
        }
        if call.capture_parent_scope || namespace.path.len() > 1 {
            self.error("a call is written `f(x)`, `name::f(x)` or `ob.f(x)`", position);
        }
        let alias = namespace.path.first().map(|alias| alias.name.as_str());
        if let Some(callee) = self.callee(alias, name) {
            if let Callee::Efun(efun) = callee
                && !efun.takes(args.len())
            {
                let wrong = Diagnostic::error(format!("`{name}` does not take {} argument(s)", args.len()));
                self.report(wrong.help(format!("it is called as `{}`", efun.signature())), position);
            }
            if let Callee::Efun(efun) = callee {
                self.check_quoted_functions(efun, args);
            }
            return Some(Op::Call { callee, args: self.all_lowered(args) }.at(position));
        }
        if matches!(alias, None | Some("efun")) {
            if let Some(instead) = hints::turned_off(name) {
                self.report(Diagnostic::error(format!("`{name}` is turned off")).cure(instead), position);
                return None;
            }
            if self.file.host.engine.builtins.contains(name.as_str()) || MethodCall::is_ours(name) {
                return Some(self.builtin(name, args, position));
            }
        }
        self.unknown("function", alias, name, position);
        self.all_lowered(args);
        None
    }

    fn check_quoted_functions(&mut self, efun: &Efun, args: &[Expr]) {
        for (parameter, arg) in efun.parameters.iter().zip(args) {
            if let (Closure::WANTED, Expr::StringConstant(given, position)) = (parameter.wanted, arg) {
                self.report(hints::quoted_function(efun.name, parameter.name, given), *position);
            }
        }
    }

    fn operator(&mut self, name: &str, args: &mut [Expr], position: Position) -> Option<Expr> {
        let may_mix_types = args.iter().any(|arg| {
            matches!(arg, Expr::Unit(_) | Expr::BoolConstant(..))
                || plain_name(arg).is_some_and(|name| name == "this")
        });
        args.iter_mut().for_each(|arg| self.expression(arg));
        match (name, args) {
            // Rhai would look the operator up by type each time that it met an object or two types.
            ("==" | "!=", [a, b]) if may_mix_types => {
                Some(Op::Equal { a: take(a), b: take(b), wanted: name == "==" }.at(position))
            }
            _ => None,
        }
    }

    /// One of Rhai's functions called bare, which is the same as calling it on its first argument.
    fn builtin(&mut self, name: &ImmutableString, args: &mut [Expr], position: Position) -> Expr {
        let Some((receiver, args)) = args.split_first_mut() else {
            return Op::Builtin(name.clone()).at(position);
        };
        let place = self.place(take(receiver));
        Op::Method(MethodCall::new(place, name.clone(), self.all_lowered(args), false)).at(position)
    }

    fn callee(&self, alias: Option<&str>, name: &str) -> Option<Callee> {
        let Scope { host, names, .. } = self.file;
        let plain = Name::of(name);
        let own = names.functions.get(&plain).map(|(_, own)| *own);
        let key = host.edition.key_in(Name::of(&names.source.path), plain, own.is_some());
        let efun = || host.efuns.get(&plain).map(|efun| Callee::Efun(efun));
        match alias {
            None => host.settle(key, own, &names.parents, names.prelude.as_ref()).or_else(efun),
            Some("super") => Some(Callee::Super(key)),
            Some("efun") => efun(),
            Some(alias) => {
                let alias = names.alias(alias)?;
                let method = alias.program.methods.get(&key)?;
                let file = alias.program.parts[method.part].unit.file;
                Some(match alias.is_parent {
                    true => Callee::Parent { file, name: host.edition.key_in(file, plain, true) },
                    false => Callee::Imported(alias.program.clone(), key),
                })
            }
        }
    }

    fn unknown(&mut self, what: &str, alias: Option<&str>, name: &str, position: Position) {
        let Scope { host, names, .. } = self.file;
        let mut known: Vec<&str> = Vec::new();
        let programs: Vec<_> = match alias.filter(|alias| *alias != "efun") {
            Some(alias) => match names.alias(alias) {
                Some(alias) => vec![&alias.program],
                None => {
                    let aliases =
                        names.aliases.iter().map(|alias| alias.name.as_str()).chain(["super", "efun"]);
                    return self.report(hints::unknown("parent or import", alias, aliases), position);
                }
            },
            None => {
                known.extend(
                    self.nesting
                        .iter()
                        .flat_map(|level| level.declared.iter().chain(&level.parameters))
                        .map(|name| name.as_str()),
                );
                known.extend(names.functions.values().map(|(name, _)| name.as_str()));
                known.extend(names.constants.values().map(|constant| constant.name.as_str()));
                known.extend(host.efuns.values().map(|efun| efun.name));
                known.extend(host.engine.builtins.iter().map(String::as_str).filter(|_| what == "function"));
                names.parents.iter().chain(&names.prelude).collect()
            }
        };
        for program in programs {
            known.extend(program.methods.values().map(|method| method.function.name.as_str()));
            known.extend(
                program
                    .parts
                    .iter()
                    .flat_map(|part| part.unit.constants.values())
                    .map(|constant| constant.name.as_str()),
            );
        }
        known.sort_unstable();
        let mut diagnostic = hints::unknown(what, name, known);
        if names.variables.iter().any(|variable| variable == name) {
            diagnostic = diagnostic.help(format!("did you mean `this.{name}`?"));
        } else if what == "function" && self.local(&name.into()).is_some() {
            diagnostic = diagnostic.help(format!("a closure is called as `{name}.call(...)`"));
        } else if what == "function"
            && alias.is_none()
            && self.file.diagnostics.iter().all(|earlier| !earlier.is_error)
            && let Some(class) = hints::missing_parent(host, names, name)
        {
            let cure = format!("this file inherits nothing; begin it with `inherit \"{class}\";`");
            diagnostic = diagnostic.help(cure);
        } else if diagnostic.help.is_none() && alias.is_none() && host.engine.builtins.contains(name) {
            diagnostic = diagnostic.help(format!("to pass on Rhai's `{name}`, write `|x| {name}(x)`"));
        }
        self.report(diagnostic, position);
    }

    /// What a local, a parameter or a captured variable is called in the running scope.
    pub fn local(&mut self, name: &ImmutableString) -> Option<ImmutableString> {
        let owner = self.nesting.iter().rposition(|level| level.knows(name))?;
        self.nesting[owner + 1..].iter_mut().for_each(|closure| closure.captures.push(name.clone()));
        let level = self.nesting.last()?;
        if level.declared.contains(name) {
            return Some(name.clone());
        }
        let distance =
            level.parameters.iter().rev().chain(&level.captures).position(|known| known == name)?;
        Some(self.file.host.engine.parameter_names[distance.min(MOST_PARAMETERS - 1)].clone())
    }

    fn declare(&mut self, name: &Ident) {
        self.check_local_name(&name.name, name.pos);
        self.locals().declared.push(name.name.clone());
    }

    fn check_local_name(&mut self, name: &str, position: Position) {
        if name == "this" || name == "super" {
            self.error(format!("`{name}` cannot be declared"), position);
        } else if name == "MASTER"
            || name == "DIR"
            || self.file.names.constant(name).is_some_and(|it| !it.is_later)
        {
            self.error(format!("`{name}` is a constant, so no local may take its name"), position);
        }
    }

    fn locals(&mut self) -> &mut Locals {
        self.nesting.last_mut().expect("a function is being lowered")
    }

    pub fn error(&mut self, message: impl Into<String>, position: Position) {
        self.report(Diagnostic::error(message), position);
    }

    pub fn report(&mut self, diagnostic: Diagnostic, position: Position) {
        self.file.diagnostics.push(diagnostic.at(&self.file.names.source, position));
    }
}

/// The name of a variable that has no `alias::` before it.
pub fn plain_name(expr: &Expr) -> Option<&ImmutableString> {
    match expr {
        Expr::Variable(variable, ..) if variable.2.is_empty() => Some(&variable.1),
        _ => None,
    }
}

//! Lowers what Rhai has parsed of one item: its function, and the statements and closures in that.

use std::rc::Rc;

use rhai::{AST, ASTFlags, ASTNode, BinaryExpr, FlowControl, FnPtr, Ident, ImmutableString, OpAssignment};
use rhai::{Position, ScriptFuncDef, Stmt, StmtBlock, SwitchCasesCollection};
use rustc_hash::FxHashMap;

use super::expressions::Expressions;
use super::nodes::{Assignment, Body, Cases, Expr, For, Kind, LocalId, Loop, Operator, Switch, Tree, Try};
use super::scope::{Context, Scope};
use crate::script::diagnostic::Diagnostic;
use crate::script::syntax::{Outline, Parsed};

pub struct Lowering<'a> {
    context: Context<'a>,
    /// The function, and the closures under the names that Rhai has made up for them.
    functions: FxHashMap<&'a str, &'a Rc<ScriptFuncDef>>,
}

impl<'a> Lowering<'a> {
    pub fn new(
        scope: &'a dyn Scope,
        outline: &'a Outline,
        parsed: &'a Parsed,
        diagnostics: &'a mut Vec<Diagnostic>,
    ) -> Self {
        let functions = parsed.ast.iter_fn_def().map(|function| (function.name.as_str(), function)).collect();
        Self { context: Context::new(scope, outline, parsed, diagnostics), functions }
    }

    /// `None` if Rhai found no function of that name.
    pub fn function(mut self, name: &str, at: Position) -> Option<Tree> {
        let function = *self.functions.get(name)?;
        let body = self.body(&function.params, &statements_of(function), at);
        Some(Tree { body, locals: self.context.locals })
    }

    /// Statements as a function with no parameters.
    pub fn statements(mut self, statements: impl IntoIterator<Item = Stmt>, at: Position) -> Tree {
        let body = self.body(&[], &StmtBlock::new(statements, Position::START, Position::NONE), at);
        Tree { body, locals: self.context.locals }
    }

    fn body(&mut self, parameters: &[ImmutableString], block: &StmtBlock, at: Position) -> Body {
        self.context.open_function();
        let opened = self.context.open_block();
        let parameters: Vec<_> = parameters.iter().map(|name| self.context.declare(name, at)).collect();
        let value = self.block(block);
        self.context.close_block(opened);
        Body { at, captures: self.context.close_function(parameters.len(), at), parameters, value }
    }

    fn declare(&mut self, name: &Ident) -> LocalId {
        self.context.declare(&name.name, self.context.parsed.place(name.pos))
    }

    fn optional(&mut self, value: Option<&rhai::Expr>, at: Position) -> Box<Expr> {
        Box::new(value.map_or(Expr::nothing(at), |value| self.expression(value)))
    }

    fn statement(&mut self, statement: &Stmt) -> Expr {
        let at = self.place_of(statement.position());
        let kind = match statement {
            Stmt::Noop(_) => Kind::Nothing,
            Stmt::Expr(value) => return self.expression(value),
            Stmt::Block(block) => return self.block(block),
            Stmt::FnCall(call, _) => self.call(call, at),
            Stmt::If(flow, _) => Kind::If(Box::new([
                self.expression(&flow.expr),
                self.block(&flow.body),
                self.block(&flow.branch),
            ])),
            Stmt::Switch(switch, _) => self.switch(&switch.0, &switch.1),
            Stmt::While(flow, _) => self.repetition(flow, true, true),
            Stmt::Do(flow, flags, _) => self.repetition(flow, !flags.contains(ASTFlags::NEGATED), false),
            Stmt::For(each, _) => self.iteration(&each.0, each.1.as_ref(), &each.2),
            Stmt::TryCatch(flow, _) => self.attempt(flow),
            Stmt::Var(variable, flags, _) if !flags.contains(ASTFlags::EXPORTED) => {
                let (value, local) = (self.expression(&variable.1), self.declare(&variable.0));
                self.context.locals[local].is_constant = flags.contains(ASTFlags::CONSTANT);
                Kind::Let(local, Box::new(value))
            }
            Stmt::Assignment(assignment) => return self.assignment(&assignment.0, &assignment.1),
            Stmt::BreakLoop(_, flags, _) if !flags.contains(ASTFlags::BREAK) => Kind::Continue,
            Stmt::BreakLoop(value, ..) => Kind::Break(self.optional(value.as_deref(), at)),
            Stmt::Return(value, flags, _) if flags.contains(ASTFlags::BREAK) => {
                Kind::Throw(self.optional(value.as_deref(), at))
            }
            Stmt::Return(value, ..) => Kind::Return(self.optional(value.as_deref(), at)),
            _ => {
                self.context.error("`import` belongs at the top of the file, and there is no `export`", at);
                Kind::Nothing
            }
        };
        Expr::new(kind, at)
    }

    fn switch(&mut self, subject: &rhai::Expr, cases: &SwitchCasesCollection) -> Kind {
        let subject = self.expression(subject);
        let arms = cases.expressions.iter().map(|arm| (self.expression(&arm.lhs), self.expression(&arm.rhs)));
        let arms = arms.collect();
        let by_hash = cases.cases.iter().map(|(hash, case)| (*hash, case.blocks.to_vec())).collect();
        let cases = Rc::new(Cases { by_hash, ranges: cases.ranges.to_vec(), default: cases.def_case });
        Kind::Switch(Box::new(Switch { subject, arms, cases }))
    }

    fn repetition(&mut self, flow: &FlowControl, goes_on_if: bool, tests_first: bool) -> Kind {
        let condition = match flow.expr {
            // This is how Rhai writes `loop`.
            rhai::Expr::Unit(at) if tests_first => self.expression(&rhai::Expr::BoolConstant(true, at)),
            _ => self.expression(&flow.expr),
        };
        Kind::Loop(Box::new(Loop { condition, goes_on_if, tests_first, body: self.block(&flow.body) }))
    }

    fn iteration(&mut self, item: &Ident, counter: Option<&Ident>, flow: &FlowControl) -> Kind {
        let over = self.expression(&flow.expr);
        let at = if matches!(over.kind, Kind::Method(_)) {
            over.at
        } else {
            self.place_of(flow.expr.start_position())
        };
        let opened = self.context.open_block();
        let (counter, item) = (counter.map(|counter| self.declare(counter)), self.declare(item));
        // As in Rhai, all the passes share one variable.
        counter.into_iter().chain([item]).for_each(|local| self.context.locals[local].is_changed = true);
        let body = self.block(&flow.body);
        self.context.close_block(opened);
        Kind::For(Box::new(For { item, counter, over: Expr { at, ..over }, body }))
    }

    fn attempt(&mut self, flow: &FlowControl) -> Kind {
        let (body, opened) = (self.block(&flow.body), self.context.open_block());
        let caught = match &flow.expr {
            rhai::Expr::Variable(variable, _, at) => {
                Some(self.declare(&Ident { name: variable.1.clone(), pos: *at }))
            }
            _ => None,
        };
        let handler = self.block(&flow.branch);
        self.context.close_block(opened);
        Kind::Try(Box::new(Try { body, caught, handler }))
    }

    fn assignment(&mut self, operator: &OpAssignment, sides: &BinaryExpr) -> Expr {
        let (value, target) = (self.expression(&sides.rhs), self.place(&sides.lhs));
        let start = self.place_of(sides.lhs.start_position());
        match target.root.kind {
            Kind::Local(local) => self.context.note_change(local),
            // A name that is unknown has been reported.
            Kind::Field(_) | Kind::Nothing if !matches!(sides.lhs, rhai::Expr::Unit(_)) => {}
            Kind::Constant(_) => self.context.error("a constant cannot be changed", start),
            _ => self.context.error("only a variable, or a part of one, can be assigned to", start),
        }
        let at = self.place_of(operator.position());
        let operator = operator.get_op_assignment_info().and_then(|(.., plain)| Operator::written(plain));
        Expr::new(Kind::Assign(Box::new(Assignment { target, operator, value })), at)
    }
}

impl<'a> Expressions<'a> for Lowering<'a> {
    fn context(&mut self) -> &mut Context<'a> {
        &mut self.context
    }

    fn block(&mut self, block: &StmtBlock) -> Expr {
        self.noting_changes(|this| {
            let opened = this.context.open_block();
            let mut statements: Vec<_> = block.iter().map(|statement| this.statement(statement)).collect();
            this.context.close_block(opened);
            let end = this.place_of(block.end_position());
            let leaves = |last: &Expr| matches!(last.kind, Kind::Return(_) | Kind::Throw(_));
            if this.context.outline.tokens.unit_ends.contains(&end) && !statements.last().is_some_and(leaves)
            {
                statements.push(Expr::nothing(end));
            }
            Expr::new(Kind::Block(statements), this.place_of(block.position()))
        })
    }

    /// Rhai puts every free name before the parameters, and writes a closure that has some as: share, then curry.
    fn closure(&mut self, expr: &rhai::Expr) -> Option<Expr> {
        let (pointer, free_names) = match expr {
            rhai::Expr::Stmt(block) => match block.statements() {
                [Stmt::Share(_), Stmt::Expr(curry)] => match &**curry {
                    rhai::Expr::FnCall(curry, _) => (curry.args.first()?, curry.args.len() - 1),
                    _ => return None,
                },
                _ => return None,
            },
            other => (other, 0),
        };
        let rhai::Expr::DynamicConstant(pointer, at) = pointer else { return None };
        let (function, at) =
            (*self.functions.get(pointer.read_lock::<FnPtr>()?.fn_name())?, self.place_of(*at));
        let body = self.body(function.params.get(free_names..)?, &statements_of(function), at);
        Some(Expr::new(Kind::Closure(Box::new(body)), at))
    }
}

/// Rhai does not export the type of a body, but will walk it.
fn statements_of(function: &Rc<ScriptFuncDef>) -> StmtBlock {
    let mut alone = rhai::Module::new();
    alone.set_script_fn(function.clone());
    let mut statements = Vec::new();
    AST::new_from_module(alone).walk(&mut |path: &[ASTNode]| {
        if let [ASTNode::Stmt(statement)] = path {
            statements.push((*statement).clone());
        }
        true
    });
    StmtBlock::new(statements, function.body.start_position(), function.body.end_position())
}

//! Runs Rhai's parser over the pieces of an outline, each at its true line and column.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use rhai::{AST, ASTFlags, ASTNode, Dynamic, Expr, ImmutableString, Position, Stmt, StmtBlock, Token};
use rustc_hash::FxHashMap;

use super::outline::{FunctionItem, Outline};
use super::{Body, Engine, hints};
use crate::script::compile::{Form, Names};
use crate::script::diagnostic::Diagnostic;
use crate::script::{Name, program::Constant};

/// How deep expressions and blocks may nest. Each operator of a long sum counts as a level.
const DEEPEST_EXPRESSION: usize = 1000;

pub(super) struct Parser {
    rhai: rhai::Engine,
    /// Literals to read in place of the constants at these positions.
    literals: Rc<RefCell<FxHashMap<Position, Token>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Declared {
    Inherit,
    Import,
    Constant,
    Variable { is_static: bool },
}

pub struct Declaration {
    pub kind: Declared,
    /// Empty for a parent with no alias.
    pub name: ImmutableString,
    pub position: Position,
    pub(super) value: Expr,
    /// Holds the closures in `value`.
    pub(super) ast: Rc<AST>,
}

/// A function as Rhai parsed it.
pub(super) struct Parsed {
    pub parameters: Vec<ImmutableString>,
    pub block: StmtBlock,
}

impl Parser {
    pub fn new() -> Self {
        let mut rhai = rhai::Engine::new_raw();
        rhai.set_optimization_level(rhai::OptimizationLevel::None);
        rhai.set_max_expr_depths(DEEPEST_EXPRESSION, DEEPEST_EXPRESSION).set_max_strings_interned(1024);
        let literals = Rc::<RefCell<FxHashMap<Position, Token>>>::default();
        let replacements = literals.clone();
        #[expect(deprecated, reason = "Rhai marks its volatile API this way")]
        rhai.on_parse_token(move |token, position, _| match token {
            Token::Reserved(word) if *word == "this" || *word == "super" => Token::Identifier(word),
            Token::Identifier(_) => replacements.borrow_mut().remove(&position).unwrap_or(token),
            _ => token,
        });
        Self { rhai, literals }
    }

    /// The body of one of the driver's own functions, left as plain Rhai.
    pub fn unlowered(&self, function: &str) -> Body {
        let ast = self.rhai.compile(function).expect("the driver's own Rhai parses");
        Body(Expr::Stmt(Box::new(function_in(&ast, |_| true).expect("it is a function").block)))
    }

    fn parse(&self, outline: &Outline, text: String) -> Result<AST, Diagnostic> {
        let parsed = self.rhai.compile(text);
        self.literals.borrow_mut().clear();
        parsed.map_err(|error| hints::syntactic(error.err_type()).at(&outline.source, error.position()))
    }
}

impl Engine {
    pub fn declarations(&self, outline: &Outline) -> Result<Vec<Declaration>, Diagnostic> {
        let mut text = outline.without_functions();
        if outline.form == Form::Statements {
            let mut start = 0;
            for kept in outline.dependencies.iter().chain([&(text.len()..text.len())]) {
                blank(&mut text[start..kept.start]);
                start = kept.end;
            }
        }
        let ast = Rc::new(self.parser.parse(outline, text.into_iter().collect())?);
        let statements = ast.statements().iter().filter(|statement| !statement.is_noop());
        statements.map(|statement| declaration(outline, statement, &ast)).collect()
    }

    pub(super) fn parse_function(
        &self,
        outline: &Outline,
        item: &FunctionItem,
        names: &Names,
    ) -> Result<(Parsed, AST), Diagnostic> {
        let Some((start, extent)) = &item.extent else {
            let mut text = outline.without_functions();
            outline.dependencies.iter().for_each(|line| blank(&mut text[line.clone()]));
            self.substitute_cases(outline, names, &(0..text.len()), &mut text);
            let ast = self.parser.parse(outline, text.into_iter().collect())?;
            let block = StmtBlock::new(ast.statements().iter().cloned(), Position::START, Position::NONE);
            return Ok((Parsed { parameters: Vec::new(), block }, ast));
        };
        let mut text = outline.text[extent.clone()].to_vec();
        self.substitute_cases(outline, names, extent, &mut text);
        let mut placed = "\n".repeat(start.line().unwrap_or(1) - 1)
            + " ".repeat(start.position().unwrap_or(1) - 1).as_str();
        placed.extend(text);
        let ast = self.parser.parse(outline, placed)?;
        let parsed = function_in(&ast, |name| name == item.name);
        let unnamed = || {
            Diagnostic::error("a function is written `fn name(parameters) { ... }`")
                .at(&outline.source, *start)
        };
        Ok((parsed.ok_or_else(unnamed)?, ast))
    }

    fn substitute_cases(&self, outline: &Outline, names: &Names, extent: &Range<usize>, text: &mut [char]) {
        for case in outline.case_names.iter().filter(|case| extent.contains(&case.qualifier.start)) {
            let constant = match &case.alias {
                Some(alias) => {
                    names.alias(alias).and_then(|alias| alias.program.constant(Name::of(&case.name)))
                }
                None => names.constant(&case.name),
            };
            if let Some(token) = constant.and_then(|constant| literal(constant)) {
                blank(&mut text[case.qualifier.start - extent.start..case.qualifier.end - extent.start]);
                self.parser.literals.borrow_mut().insert(case.position, token);
            }
        }
    }
}

impl Outline {
    fn without_functions(&self) -> Vec<char> {
        let mut text = self.text.clone();
        for (_, extent) in self.functions.iter().filter_map(|item| item.extent.as_ref()) {
            blank(&mut text[extent.clone()]);
        }
        text
    }
}

fn blank(text: &mut [char]) {
    text.iter_mut().filter(|c| **c != '\n').for_each(|c| *c = ' ');
}

fn literal(constant: &Constant) -> Option<Token> {
    let value: Dynamic = constant.value.get();
    let truth = |truth| if truth { Token::True } else { Token::False };
    (value.as_int().map(Token::IntegerConstant))
        .or(value.as_char().map(Token::CharConstant))
        .or(value.as_bool().map(truth))
        .or(value.into_string().map(|text| Token::StringConstant(Box::new(text.into()))))
        .ok()
}

fn declaration(outline: &Outline, statement: &Stmt, ast: &Rc<AST>) -> Result<Declaration, Diagnostic> {
    let (kind, name, position, value) = match statement {
        Stmt::Import(import, at) => {
            let kind = if outline.inherits.contains(at) { Declared::Inherit } else { Declared::Import };
            (kind, &import.1.name, import.0.start_position(), &import.0)
        }
        Stmt::Var(variable, flags, _) if !flags.contains(ASTFlags::EXPORTED) => {
            let (name, value, _) = &**variable;
            let is_static = outline.statics.contains(&name.pos);
            let kind = if flags.contains(ASTFlags::CONSTANT) {
                Declared::Constant
            } else {
                Declared::Variable { is_static }
            };
            (kind, &name.name, name.pos, value)
        }
        _ => return Err(hints::not_a_declaration().at(&outline.source, statement.position())),
    };
    if name == "this" {
        return Err(Diagnostic::error("`this` cannot be declared").at(&outline.source, position));
    }
    Ok(Declaration { kind, name: name.clone(), position, value: value.clone(), ast: ast.clone() })
}

pub(super) fn function_in(ast: &AST, is_wanted: impl Fn(&str) -> bool) -> Option<Parsed> {
    let definition = ast.iter_fn_def().find(|definition| is_wanted(&definition.name))?;
    // Rhai does not export the type of a body, but will walk it.
    let mut alone = rhai::Module::new();
    alone.set_script_fn(definition.clone());
    let mut statements = Vec::new();
    AST::new_from_module(alone).walk(&mut |path: &[ASTNode]| {
        if let [ASTNode::Stmt(statement)] = path {
            statements.push((*statement).clone());
        }
        true
    });
    let block = StmtBlock::new(statements, definition.body.start_position(), definition.body.end_position());
    Some(Parsed { parameters: definition.params.to_vec(), block })
}

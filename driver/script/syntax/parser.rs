//! Has Rhai parse one item of an outline, changing on the way the words that it would not take.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use rhai::{AST, Dynamic, ParseErrorType, Position, Token};
use rustc_hash::{FxHashMap, FxHashSet};

use super::outline::{Item, ItemKind, Outline};
use super::tokens::{Word, name_in};
use super::{height, hints};
use crate::script::diagnostic::Diagnostic;

/// How deep expressions and blocks may nest. Each operator of a long sum counts as a level.
const DEEPEST_EXPRESSION: usize = 1000;
/// Rhai compares each key of a map with all before it, so a longer map is parsed as an array.
const LONGEST_MAP: usize = 200;

/// Gives the value of a constant, by its alias and its name.
pub type Constants<'a> = &'a dyn Fn(Option<&str>, &str) -> Option<Dynamic>;

pub struct Parser {
    rhai: rhai::Engine,
    substitutes: Rc<RefCell<FxHashMap<Position, Token>>>,
}

pub struct Parsed {
    pub ast: AST,
    /// Where its text begins in the file.
    origin: Position,
    /// The arrays that are the keys and values of a map, by turns.
    pub long_maps: FxHashSet<Position>,
}

/// What is to be read otherwise than it is written.
#[derive(Default)]
struct Changes {
    substitutes: Vec<(Position, Token)>,
    /// In order, by the numbers of their words.
    left_out: Vec<Range<usize>>,
    long_maps: FxHashSet<Position>,
}

impl Parser {
    pub fn new() -> Self {
        let mut rhai = rhai::Engine::new_raw();
        rhai.set_max_expr_depths(DEEPEST_EXPRESSION, DEEPEST_EXPRESSION).set_max_strings_interned(0);
        let substitutes = Rc::<RefCell<FxHashMap<Position, Token>>>::default();
        let waiting = substitutes.clone();
        #[expect(deprecated, reason = "Rhai marks its volatile API this way")]
        rhai.on_parse_token(move |token, position, _| match token {
            Token::Reserved(word) if *word == "this" || *word == "super" => Token::Identifier(word),
            _ => waiting.borrow_mut().remove(&position).unwrap_or(token),
        });
        Self { rhai, substitutes }
    }

    pub fn item(&self, outline: &Outline, item: &Item, constants: Constants) -> Result<Parsed, Diagnostic> {
        let mut changes = Changes::default();
        if item.kind == ItemKind::Inherit {
            changes.substitutes.push((outline.words_of(item)[0].1, Token::Import));
        }
        self.parse(outline, item.words.clone(), changes, constants)
    }

    /// All the items that are plain statements, together.
    pub fn statements(&self, outline: &Outline, constants: Constants) -> Result<Parsed, Diagnostic> {
        let others = outline.items.iter().filter(|item| item.kind != ItemKind::Statement);
        let left_out = others.map(|item| item.start..item.words.end).collect();
        self.parse(
            outline,
            0..outline.tokens.words.len(),
            Changes { left_out, ..Changes::default() },
            constants,
        )
    }

    fn parse(
        &self,
        outline: &Outline,
        extent: Range<usize>,
        mut changes: Changes,
        constants: Constants,
    ) -> Result<Parsed, Diagnostic> {
        let words = &outline.tokens.words[extent.clone()];
        if let Some(at) = height::too_many_names(words) {
            let most = height::MOST_NAMES;
            let message = format!("one function may use at most {most} variables, constants and closures");
            return Err(Diagnostic::error(message).at(&outline.source, at));
        }
        changes.spell_out_cases(outline, extent.clone(), constants);
        changes.flatten_long_maps(outline, extent.clone());
        tiny_sort::stable::sort_by_key(&mut changes.left_out, |words| words.start);
        let origin = words.first().map_or(Position::START, |(_, at)| *at);
        let substitutes = changes.substitutes.into_iter().map(|(at, token)| (relative(at, origin), token));
        self.substitutes.replace(substitutes.collect());
        match self.rhai.compile(text_of(outline, extent, &changes.left_out)) {
            Ok(ast) => Ok(Parsed { ast, origin, long_maps: changes.long_maps }),
            Err(error) => {
                let at = absolute(error.position(), origin);
                let fault = hints::syntactic(error.err_type()).at(&outline.source, at);
                let lacks_semicolon =
                    matches!(error.err_type(), ParseErrorType::MissingToken(token, _) if token == ";");
                Err(if lacks_semicolon { outline.missing_semicolon(at).unwrap_or(fault) } else { fault })
            }
        }
    }
}

impl Parsed {
    /// Where a position of its tree lies in the file.
    pub fn place(&self, at: Position) -> Position {
        absolute(at, self.origin)
    }
}

impl Changes {
    /// Rhai wants a literal as a `switch` case, so a constant there is read as its value.
    fn spell_out_cases(&mut self, outline: &Outline, extent: Range<usize>, constants: Constants) {
        let words = &outline.tokens.words;
        // The depth of each `switch` whose cases have not begun, and of each list of cases.
        let (mut awaited, mut lists) = (Vec::new(), Vec::<(usize, bool)>::new());
        for number in extent {
            let ((word, at), depth) = (&words[number], outline.tokens.depths[number]);
            lists.pop_if(|(inside, _)| *inside > depth);
            if name_in(words.get(number)) == Some("switch") {
                awaited.push(depth);
            } else if *word == Word::Sign("{") && awaited.pop_if(|outside| *outside == depth).is_some() {
                lists.push((depth + 1, true));
            }
            let Some((_, in_pattern)) = lists.last_mut().filter(|(inside, _)| *inside == depth) else {
                continue;
            };
            match word {
                Word::Sign("," | "}") => *in_pattern = true,
                Word::Sign("=>" | "." | "?.") => *in_pattern = false,
                Word::Name(name) if name == "if" => *in_pattern = false,
                Word::Name(name) if *in_pattern => {
                    let is_qualified = words[number - 1].0 == Word::Sign("::");
                    let alias = name_in(words.get(number - 2)).filter(|_| is_qualified);
                    if let Some(token) = constants(alias, name).and_then(literal) {
                        self.substitutes.push((*at, token));
                        self.left_out.extend(alias.map(|_| number - 2..number));
                    }
                }
                _ => {}
            }
        }
    }

    fn flatten_long_maps(&mut self, outline: &Outline, extent: Range<usize>) {
        let words = &outline.tokens.words;
        // Each open bracket, with the colons that stand directly in it.
        let mut open: Vec<(usize, Vec<usize>)> = Vec::new();
        for number in extent {
            match words[number].0 {
                Word::Sign("(" | "[" | "?[" | "{" | "#{") => open.push((number, Vec::new())),
                Word::Sign(":") => open.last_mut().into_iter().for_each(|(_, colons)| colons.push(number)),
                Word::Sign(")" | "]" | "}") => {
                    let Some((start, colons)) = open.pop() else { continue };
                    let is_map = words[start].0 == Word::Sign("#{") && words[number].0 == Word::Sign("}");
                    if is_map && colons.len() > LONGEST_MAP {
                        self.long_maps.insert(words[start].1);
                        self.substitutes.push((words[start].1, Token::LeftBracket));
                        self.substitutes.push((words[number].1, Token::RightBracket));
                        for colon in colons {
                            self.substitutes.push((words[colon].1, Token::Comma));
                            if let (Word::Name(key), at) = &words[colon - 1] {
                                self.substitutes.push((*at, Token::StringConstant(Box::new(key.into()))));
                            }
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

/// What is left out becomes blanks, so that every column stays true.
fn text_of(outline: &Outline, extent: Range<usize>, left_out: &[Range<usize>]) -> String {
    let source = &outline.source.text;
    let offset = |number| outline.tokens.offsets.get(number).copied().unwrap_or(source.len());
    let (mut text, mut next) = (String::new(), offset(extent.start));
    for words in left_out {
        let (start, end) = (offset(words.start).max(next), offset(words.end).max(next));
        text.push_str(&source[next..start]);
        text.extend(source[start..end].chars().map(|character| if character == '\n' { '\n' } else { ' ' }));
        next = end;
    }
    text + &source[next..offset(extent.end)]
}

fn literal(value: Dynamic) -> Option<Token> {
    let truth = |truth| if truth { Token::True } else { Token::False };
    (value.as_int().map(Token::IntegerConstant))
        .or(value.as_char().map(Token::CharConstant))
        .or(value.as_bool().map(truth))
        .or(value.into_string().map(|text| Token::StringConstant(Box::new(text.into()))))
        .ok()
}

fn line_and_column(at: Position) -> (u16, u16) {
    (at.line().unwrap_or(1) as u16, at.position().unwrap_or(0) as u16)
}

fn relative(at: Position, origin: Position) -> Position {
    let ((line, column), (first_line, first_column)) = (line_and_column(at), line_and_column(origin));
    let indent = if line == first_line { first_column.saturating_sub(1) } else { 0 };
    Position::new(line.saturating_sub(first_line) + 1, column.saturating_sub(indent))
}

fn absolute(at: Position, origin: Position) -> Position {
    let ((line, column), (first_line, first_column)) = (line_and_column(at), line_and_column(origin));
    let indent = if line == 1 { first_column.saturating_sub(1) } else { 0 };
    if at.is_none() {
        at
    } else {
        Position::new(line.saturating_add(first_line - 1), column.saturating_add(indent))
    }
}

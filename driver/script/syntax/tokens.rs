//! A file's tokens as plain data. Reading goes on past a fault.

use std::rc::Rc;

use rhai::{ImmutableString, LexError, Position, Token};
use rustc_hash::FxHashSet;

use super::{hints, pasted};
use crate::script::diagnostic::Diagnostic;
use crate::script::source::Source;

/// Rhai counts lines and columns in 16 bits.
const LONGEST: usize = u16::MAX as usize - 1;

thread_local! {
    static LEXER: rhai::Engine = const { rhai::Engine::new_raw() };
}

#[derive(Clone, PartialEq)]
pub enum Word {
    /// An identifier or a keyword.
    Name(ImmutableString),
    /// A whole string, with no `${}` in it.
    Text(ImmutableString),
    Sign(&'static str),
    Other,
}

pub type Run = [(Word, Position)];

pub fn name_in(word: Option<&(Word, Position)>) -> Option<&str> {
    match word {
        Some((Word::Name(name), _)) => Some(name),
        _ => None,
    }
}

#[derive(Default)]
pub struct Tokens {
    pub words: Vec<(Word, Position)>,
    /// For each word, the byte at which it begins.
    pub offsets: Vec<usize>,
    /// For each word, how many brackets are open around it. A bracket is outside itself.
    pub depths: Vec<usize>,
    /// The first thing that keeps the file from compiling.
    pub fault: Option<Diagnostic>,
    /// All the signs of other languages, such as `->`, and pasted spaces.
    pub slips: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Each `}` that follows a `;`.
    pub unit_ends: FxHashSet<Position>,
    /// Each `in`, which Rhai turns into a call of `contains`.
    pub membership_tests: FxHashSet<Position>,
}

/// Finds the bytes of positions that come in order.
struct Cursor<'a> {
    characters: std::str::Chars<'a>,
    at: (usize, usize),
}

impl Cursor<'_> {
    /// The text from that position on.
    fn advance(&mut self, to: Position) -> &str {
        let to = (to.line().unwrap_or(1), to.position().unwrap_or(1));
        while self.at < to
            && let Some(character) = self.characters.next()
        {
            self.at = if character == '\n' { (self.at.0 + 1, 1) } else { (self.at.0, self.at.1 + 1) };
        }
        self.characters.as_str()
    }
}

impl Tokens {
    pub fn read(source: &Rc<Source>) -> Self {
        let mut read = Self::default();
        let is_too_long =
            |(number, line): (usize, &str)| number >= LONGEST || line.chars().count() >= LONGEST;
        if source.text.split('\n').enumerate().any(is_too_long) {
            let message =
                format!("{}.rhai has over {LONGEST} lines, or a line longer than that", source.path);
            read.note(Diagnostic::error(message));
        } else if let Some(fault) = hints::wrapping(&source.text) {
            read.note(fault.at(source, Position::START));
        } else {
            LEXER.with(|lexer| read.take_all(lexer, source));
        }
        read
    }

    pub fn note(&mut self, fault: Diagnostic) {
        self.fault.get_or_insert(fault);
    }

    fn take_all(&mut self, lexer: &rhai::Engine, source: &Rc<Source>) {
        let (tokens, control) = lexer.lex([&source.text]);
        let mut cursor = Cursor { characters: source.text.chars(), at: (1, 1) };
        // Each open bracket, and whether it is the `${` of a string.
        let mut open: Vec<(Position, bool)> = Vec::new();
        let (mut previous, mut resumes_string, mut is_lost) = (Token::EOF, false, false);
        for (token, at) in tokens.take(source.text.len()).take_while(|(token, _)| *token != Token::EOF) {
            let (rest, is_tail) = (cursor.advance(at), std::mem::take(&mut resumes_string));
            if let Some(slip) = hints::lpc_pair(&previous, &token) {
                self.note(slip.at(source, at));
            }
            if token == Token::Fn {
                // Functions do not nest, so a bracket that is left open spoils only its own.
                self.close_all(&mut open, source);
            }
            let mut depth = open.len();
            match &token {
                Token::LexError(error) => {
                    let is_blank = pasted::is_blank(rest);
                    // After any other error, what was meant as a string may be read as code.
                    is_lost |= !matches!(**error, LexError::ImproperSymbol(..)) && !is_blank;
                    let is_repeat = is_blank && matches!(previous, Token::LexError(_));
                    let is_slip = !is_lost && !is_repeat;
                    if is_slip || self.fault.is_none() {
                        let fault = pasted::behind(error, source, at, rest);
                        let fault = fault.unwrap_or_else(|| hints::lexical(error).at(source, at));
                        self.slips.extend(is_slip.then(|| fault.clone()));
                        self.note(fault);
                    }
                }
                Token::LeftBrace
                | Token::MapStart
                | Token::LeftParen
                | Token::LeftBracket
                | Token::QuestionBracket => open.push((at, matches!(previous, Token::InterpolatedString(_)))),
                Token::RightBrace | Token::RightParen | Token::RightBracket => {
                    match open.pop() {
                        Some((_, in_string)) => (depth, resumes_string) = (depth - 1, in_string),
                        None => self
                            .note(Diagnostic::error(format!("this `{token}` closes nothing")).at(source, at)),
                    }
                    control.borrow_mut().is_within_text = resumes_string;
                    self.unit_ends.extend((previous == Token::SemiColon).then_some(at));
                }
                Token::In | Token::NotIn => drop(self.membership_tests.insert(at)),
                Token::StringConstant(text) | Token::InterpolatedString(text) => {
                    let has_escape = (is_tail || rest.starts_with('`')) && text.contains("\\n");
                    let slips = [
                        hints::call_in_text(text),
                        rest.starts_with('"')
                            .then(|| hints::interpolation_in_quotes(text))
                            .flatten()
                            .filter(|_| !is_tail),
                        has_escape.then(hints::escape_in_backticks),
                    ];
                    self.warnings.extend(slips.into_iter().flatten().map(|slip| slip.at(source, at)));
                    self.warnings.extend(
                        (!text.is_ascii()).then(|| pasted::in_string(text, source, at, rest)).flatten(),
                    );
                }
                _ => {}
            }
            self.offsets.push(source.text.len() - rest.len());
            self.depths.push(depth);
            self.words.push((if is_tail { Word::Other } else { word(&token) }, at));
            previous = token;
        }
        self.close_all(&mut open, source);
    }

    fn close_all(&mut self, open: &mut Vec<(Position, bool)>, source: &Rc<Source>) {
        if let Some((at, _)) = std::mem::take(open).pop() {
            self.note(Diagnostic::error("a closing bracket is missing after this one opens").at(source, at));
        }
    }
}

fn word(token: &Token) -> Word {
    match token {
        Token::Identifier(name) | Token::Reserved(name) => Word::Name(name.as_str().into()),
        Token::StringConstant(text) => Word::Text(text.as_str().into()),
        token if token.is_literal() => match token.literal_syntax() {
            keyword if keyword.starts_with(char::is_alphabetic) => Word::Name(keyword.into()),
            sign => Word::Sign(sign),
        },
        _ => Word::Other,
    }
}

//! A file's tokens as plain data, for tools that must also read a file that does not compile.

use std::rc::Rc;

use rhai::{ImmutableString, LexError, Position, Token};

use super::hints;
use crate::script::diagnostic::{Diagnostic, Source};

#[derive(Clone, PartialEq)]
pub enum Word {
    /// An identifier or a keyword.
    Name(ImmutableString),
    /// A whole string, with no `${}` in it.
    Text(ImmutableString),
    Sign(&'static str),
    Other,
}

#[derive(Default)]
pub struct Words {
    pub words: Vec<(Word, Position)>,
    /// The signs of other languages, such as `->`. The compiler stops at the first.
    pub slips: Vec<Diagnostic>,
}

pub struct Lexer(rhai::Engine);

impl Lexer {
    pub fn new() -> Self {
        Self(rhai::Engine::new_raw())
    }

    pub fn read(&self, source: &Rc<Source>) -> Words {
        let mut read = Words::default();
        if is_too_long(&source.text) {
            return read;
        }
        let (tokens, control) = self.0.lex([&source.text]);
        // For each open brace, whether it is the `${` of a string.
        let mut braces = Vec::new();
        let (mut interpolates, mut resumes, mut is_lost) = (false, false, false);
        for (token, position) in tokens.take(source.text.len()).take_while(|(token, _)| *token != Token::EOF)
        {
            let is_tail = std::mem::take(&mut resumes);
            match &token {
                Token::LeftBrace | Token::MapStart => braces.push(interpolates),
                Token::RightBrace => {
                    resumes = braces.pop() == Some(true);
                    control.borrow_mut().is_within_text = resumes;
                }
                Token::LexError(error) => {
                    // After any other error, what was meant as a string may be read as code.
                    is_lost |= !matches!(**error, LexError::ImproperSymbol(..));
                    read.slips.extend((!is_lost).then(|| hints::lexical(error).at(source, position)));
                }
                _ => {}
            }
            interpolates = matches!(token, Token::InterpolatedString(_));
            read.words.push((if is_tail { Word::Other } else { word(token) }, position));
        }
        read
    }
}

fn is_too_long(text: &str) -> bool {
    let longest = super::outline::LONGEST;
    text.lines().enumerate().any(|(number, line)| number >= longest || line.len() > longest)
}

fn word(token: Token) -> Word {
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

//! One pass over a file's tokens, for what Rhai's parser does not know or does not keep:
//! `inherit` and the modifiers, where each function lies, and which blocks end in `;`.

use std::ops::Range;
use std::rc::Rc;

use rhai::{ImmutableString, Position, Token};
use rustc_hash::FxHashSet;

use super::{Engine, hints};
use crate::script::compile::{Form, STATEMENTS};
use crate::script::diagnostic::{Diagnostic, Source};
use crate::script::program::Visibility;

/// Rhai counts lines and columns in 16 bits.
pub(super) const LONGEST: usize = u16::MAX as usize - 1;

pub struct Outline {
    pub functions: Vec<FunctionItem>,
    pub warnings: Vec<Diagnostic>,
    pub(super) source: Rc<Source>,
    /// The text with modifiers blanked and `inherit` spelt `import`. Every column stays true.
    pub(super) text: Vec<char>,
    pub(super) form: Form,
    /// With `Form::Statements`, the `inherit` and `import` lines.
    pub(super) dependencies: Vec<Range<usize>>,
    pub(super) inherits: FxHashSet<Position>,
    /// The names that follow `static let`.
    pub(super) statics: FxHashSet<Position>,
    /// Each `}` that follows a `;`.
    pub(super) unit_ends: FxHashSet<Position>,
    /// Each `in`, which Rhai turns into a call of `contains`.
    pub(super) membership_tests: FxHashSet<Position>,
    pub(super) case_names: Vec<CaseName>,
}

pub struct FunctionItem {
    pub name: ImmutableString,
    pub position: Position,
    pub visibility: Visibility,
    pub(super) nomask: bool,
    /// From `fn` to the closing brace, with the position of `fn`. `None` for `eval`'s statements.
    pub(super) extent: Option<(Position, Range<usize>)>,
}

/// A name that stands as a `switch` case, where Rhai wants a literal.
pub(super) struct CaseName {
    pub alias: Option<String>,
    pub name: String,
    pub position: Position,
    /// From the alias, if there is one, up to the name.
    pub qualifier: Range<usize>,
}

struct Lexeme {
    token: Token,
    position: Position,
    offset: usize,
    /// How many brackets are open around it. A bracket is outside itself.
    depth: usize,
}

impl Lexeme {
    fn word(&self) -> &str {
        match &self.token {
            Token::Identifier(word) | Token::Reserved(word) => word,
            Token::Private => "private",
            _ => "",
        }
    }
}

impl Engine {
    pub fn outline(&self, source: &Rc<Source>, form: Form) -> Result<Outline, Diagnostic> {
        let mut outline = Outline {
            functions: Vec::new(),
            warnings: Vec::new(),
            source: source.clone(),
            text: source.text.chars().collect(),
            form,
            dependencies: Vec::new(),
            inherits: FxHashSet::default(),
            statics: FxHashSet::default(),
            unit_ends: FxHashSet::default(),
            membership_tests: FxHashSet::default(),
            case_names: Vec::new(),
        };
        let lexemes = outline.lex(&self.rhai)?;
        if let Some(at) =
            super::height::excess(lexemes.iter().map(|each| (&each.token, each.depth, each.position)))
        {
            return Err(outline.error("this expression nests too deep; split it with `let`", at));
        }
        outline.find_cases(&lexemes);
        let mut rest = lexemes.as_slice();
        while !rest.is_empty() {
            rest = outline.item(rest)?;
        }
        if form == Form::Statements {
            let (position, visibility) = (Position::START, Visibility::Protected);
            outline.functions.push(FunctionItem {
                name: STATEMENTS.into(),
                position,
                visibility,
                nomask: false,
                extent: None,
            });
        }
        Ok(outline)
    }
}

impl Outline {
    fn error(&self, message: impl Into<String>, position: Position) -> Diagnostic {
        Diagnostic::error(message).at(&self.source, position)
    }

    fn line_starts(&self) -> Result<Vec<usize>, Diagnostic> {
        let breaks = self.text.iter().enumerate().filter(|(_, c)| **c == '\n').map(|(at, _)| at + 1);
        let starts: Vec<usize> = [0].into_iter().chain(breaks).chain([self.text.len()]).collect();
        if starts.len() > LONGEST || starts.windows(2).any(|line| line[1] - line[0] > LONGEST) {
            let path = &self.source.path;
            return Err(Diagnostic::error(format!(
                "{path}.rhai has over {LONGEST} lines, or a line longer than that"
            )));
        }
        Ok(starts)
    }

    fn lex(&mut self, rhai: &rhai::Engine) -> Result<Vec<Lexeme>, Diagnostic> {
        let line_starts = self.line_starts()?;
        let source = self.source.clone();
        let (tokens, control) = rhai.lex([&source.text]);
        let mut lexemes: Vec<Lexeme> = Vec::new();
        // Each open bracket, and whether it is the `${` of a string.
        let mut open: Vec<(Position, bool)> = Vec::new();
        let mut resumes_string = false;
        for (token, position) in tokens.take_while(|(token, _)| *token != Token::EOF) {
            let line_start = line_starts[position.line().unwrap_or(1) - 1];
            let offset = line_start + position.position().unwrap_or(1) - 1;
            let previous = lexemes.last().map(|lexeme| &lexeme.token);
            let in_backticks = std::mem::take(&mut resumes_string) || self.text.get(offset) == Some(&'`');
            if let Some(slip) = previous.and_then(|previous| hints::lpc_pair(previous, &token)) {
                return Err(slip.at(&source, position));
            }
            if let Token::StringConstant(text) | Token::InterpolatedString(text) = &token {
                self.warnings.extend(hints::call_in_text(text).map(|slip| slip.at(&source, position)));
            }
            let mut depth = open.len();
            match &token {
                Token::LexError(error) => return Err(hints::lexical(error).at(&source, position)),
                Token::LeftBrace
                | Token::MapStart
                | Token::LeftParen
                | Token::LeftBracket
                | Token::QuestionBracket => {
                    open.push((position, matches!(previous, Some(Token::InterpolatedString(_)))));
                }
                Token::RightBrace | Token::RightParen | Token::RightBracket => {
                    let (_, in_string) = open
                        .pop()
                        .ok_or_else(|| self.error(format!("this `{token}` closes nothing"), position))?;
                    depth -= 1;
                    resumes_string = in_string;
                    control.borrow_mut().is_within_text = in_string;
                    if previous == Some(&Token::SemiColon) {
                        self.unit_ends.insert(position);
                    }
                }
                Token::In | Token::NotIn => drop(self.membership_tests.insert(position)),
                Token::StringConstant(text) | Token::InterpolatedString(text)
                    if in_backticks && text.contains("\\n") =>
                {
                    self.warnings.push(hints::escape_in_backticks().at(&source, position));
                }
                Token::Fn if depth > 0 => break,
                _ => {}
            }
            lexemes.push(Lexeme { token, position, offset, depth });
        }
        match open.last() {
            Some((position, _)) => {
                Err(self.error("a closing bracket is missing after this one opens", *position))
            }
            None => Ok(lexemes),
        }
    }

    fn find_cases(&mut self, lexemes: &[Lexeme]) {
        // The depth of each `switch` whose cases have not begun, and of each list of cases.
        let (mut awaited, mut lists) = (Vec::new(), Vec::<(usize, bool)>::new());
        for (index, lexeme) in lexemes.iter().enumerate() {
            lists.pop_if(|(depth, _)| *depth > lexeme.depth);
            if lexeme.token == Token::Switch {
                awaited.push(lexeme.depth);
            } else if lexeme.token == Token::LeftBrace
                && awaited.pop_if(|depth| *depth == lexeme.depth).is_some()
            {
                lists.push((lexeme.depth + 1, true));
            }
            let Some((_, in_pattern)) = lists.last_mut().filter(|(depth, _)| *depth == lexeme.depth) else {
                continue;
            };
            match &lexeme.token {
                Token::Comma | Token::RightBrace => *in_pattern = true,
                Token::DoubleArrow | Token::If | Token::Period | Token::Elvis => *in_pattern = false,
                Token::Identifier(name) if *in_pattern => {
                    let alias = (lexemes[index - 1].token == Token::DoubleColon).then(|| &lexemes[index - 2]);
                    self.case_names.push(CaseName {
                        alias: alias.map(|alias| alias.word().to_owned()),
                        name: name.to_string(),
                        position: lexeme.position,
                        qualifier: alias.unwrap_or(lexeme).offset..lexeme.offset,
                    });
                }
                _ => {}
            }
        }
    }

    /// Takes one function or statement from the top level, and gives back what follows it.
    fn item<'a>(&mut self, lexemes: &'a [Lexeme]) -> Result<&'a [Lexeme], Diagnostic> {
        let is_modifier =
            |lexeme: &&Lexeme| matches!(lexeme.word(), "static" | "private" | "protected" | "nomask");
        let (modifiers, item) = lexemes.split_at(lexemes.iter().take_while(is_modifier).count());
        let allowed: &[&str] = match item.first().map(|first| &first.token) {
            Some(Token::Fn) => &["private", "protected", "nomask"],
            Some(Token::Let) if self.form == Form::File => &["static"],
            _ => &[],
        };
        for modifier in modifiers {
            if !allowed.contains(&modifier.word()) {
                return Err(hints::misplaced_modifier(modifier.word()).at(&self.source, modifier.position));
            }
            self.text[modifier.offset..][..modifier.word().len()].fill(' ');
        }
        let first = &item[0];
        if first.token == Token::Fn {
            return self.function(modifiers, item);
        }
        let ends = |lexeme: &Lexeme| {
            lexeme.depth == 0 && matches!(lexeme.token, Token::SemiColon | Token::RightBrace)
        };
        let next_function = item.iter().position(|lexeme| {
            lexeme.token == Token::Fn || lexeme.depth == 0 && is_modifier(&lexeme) || ends(lexeme)
        });
        let length = next_function.map_or(item.len(), |at| at + usize::from(ends(&item[at])));
        if !modifiers.is_empty() {
            self.statics.extend(item.get(1).map(|name| name.position));
        }
        if first.word() == "inherit" {
            self.inherits.insert(first.position);
            self.text[first.offset..][..7].copy_from_slice(&['i', 'm', 'p', 'o', 'r', 't', ' ']);
        }
        if first.word() == "inherit" || first.token == Token::Import {
            self.dependencies
                .push(first.offset..item.get(length).map_or(self.text.len(), |next| next.offset));
        }
        Ok(&item[length..])
    }

    fn function<'a>(&mut self, modifiers: &[Lexeme], item: &'a [Lexeme]) -> Result<&'a [Lexeme], Diagnostic> {
        let start = &item[0];
        let end = item.iter().position(|lexeme| {
            lexeme.depth == 0 && matches!(lexeme.token, Token::RightBrace | Token::SemiColon)
        });
        let end = end.ok_or_else(|| self.error("this function has no body", start.position))?;
        let has = |word| modifiers.iter().any(|modifier| modifier.word() == word);
        let visibility = match (has("private"), has("protected")) {
            (true, true) => {
                return Err(self.error("a function is private or protected, not both", start.position));
            }
            (true, false) => Visibility::Private,
            (false, true) => Visibility::Protected,
            (false, false) => Visibility::Public,
        };
        let name = &item[1];
        if matches!(name.word(), "this" | "super") {
            return Err(self.error(format!("`{}` cannot be declared", name.word()), name.position));
        }
        self.functions.push(FunctionItem {
            name: name.word().into(),
            position: name.position,
            visibility,
            nomask: has("nomask"),
            extent: Some((start.position, start.offset..item[end].offset + 1)),
        });
        Ok(&item[end + 1..])
    }
}

//! Bounds the height of a script's syntax tree before it is built, since lowering or dropping it recurses.
//!
//! Rhai limits each chain of operators or dots, but not a chain that begins with another in brackets.

use rhai::{Position, Token};

/// In tokens, of which a level of the tree takes at least two. Rhai's own limit is far lower.
const TALLEST: usize = 10_000;

/// What is inside one pair of brackets.
#[derive(Default)]
struct Group {
    /// The tokens of the current statement or item, and the tallest group among them.
    tokens: usize,
    inner: usize,
    height: usize,
}

/// Where an expression gets too tall, if one does. Each token comes with the brackets open around it.
pub fn excess<'a>(tokens: impl Iterator<Item = (&'a Token, usize, Position)>) -> Option<Position> {
    let mut groups: Vec<Group> = Vec::new();
    let mut follows_block = false;
    for (token, depth, position) in tokens {
        let closed = groups.get(depth + 1).map_or(0, |group| group.height);
        groups.resize_with(depth + 1, Group::default);
        let group = &mut groups[depth];
        let begins_statement = follows_block
            && matches!(
                token,
                Token::Identifier(_)
                    | Token::Reserved(_)
                    | Token::If
                    | Token::For
                    | Token::Switch
                    | Token::Fn
                    | Token::Private
            );
        if begins_statement || matches!(token, Token::Comma | Token::SemiColon | Token::DoubleArrow) {
            (group.tokens, group.inner) = (0, 0);
        }
        follows_block = *token == Token::RightBrace;
        (group.tokens, group.inner) = (group.tokens + 1, group.inner.max(closed));
        group.height = group.height.max(group.tokens + group.inner);
        if group.height > TALLEST {
            return Some(position);
        }
    }
    None
}

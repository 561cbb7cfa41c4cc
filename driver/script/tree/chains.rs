//! Takes apart Rhai's chains of dots and indexes.

use rhai::{ASTFlags, Expr, FnCallExpr, ImmutableString};

pub struct Link<'a> {
    pub kind: LinkKind<'a>,
    /// It follows `?.` or `?[`.
    pub is_optional: bool,
    pub at: rhai::Position,
}

pub enum LinkKind<'a> {
    Property(&'a ImmutableString),
    Index(&'a Expr),
    Method(&'a FnCallExpr),
}

struct Joint<'a> {
    is_index: bool,
    flags: ASTFlags,
    rest: &'a Expr,
}

/// Gives the root and what follows it. Rhai nests a chain to the right: each node holds one link,
/// and the kind of the next.
pub fn flatten(chain: &Expr) -> (&Expr, Vec<Link<'_>>) {
    let (root, mut joint) = split(chain);
    let mut links = Vec::new();
    while let Some(Joint { is_index, flags, rest }) = joint {
        let link;
        (link, joint) = if is_index && flags.contains(ASTFlags::BREAK) { (rest, None) } else { split(rest) };
        let kind = match link {
            Expr::Property(property, _) if !is_index => LinkKind::Property(&property.2),
            Expr::MethodCall(call, _) if !is_index => LinkKind::Method(call),
            index => LinkKind::Index(index),
        };
        links.push(Link { kind, is_optional: flags.contains(ASTFlags::NEGATED), at: link.start_position() });
    }
    (root, links)
}

fn split(chain: &Expr) -> (&Expr, Option<Joint<'_>>) {
    match chain {
        Expr::Dot(sides, flags, _) | Expr::Index(sides, flags, _) => {
            let is_index = matches!(chain, Expr::Index(..));
            (&sides.lhs, Some(Joint { is_index, flags: *flags, rest: &sides.rhs }))
        }
        other => (other, None),
    }
}

//! A built-in file without the bodies of its functions, most of which a game never calls.
//!
//! Such a file is laid out in one way, which a test holds it to, so its lines tell where a body is.

use std::rc::Rc;

use crate::script::source::Source;

const HEADS: [&str; 4] = ["fn ", "private ", "protected ", "nomask "];

/// The lines keep their numbers.
pub fn skeleton(source: &Rc<Source>) -> Rc<Source> {
    // A string of several lines may have any layout inside it.
    if source.text.lines().any(|line| line.matches('`').count() % 2 == 1) {
        return source.clone();
    }
    let (mut text, mut in_body) = (String::new(), false);
    for line in source.text.lines() {
        in_body &= line != "}";
        text.extend([if in_body { "" } else { line }, "\n"]);
        in_body |= line.ends_with('{') && HEADS.iter().any(|head| line.starts_with(head));
    }
    Source::new(source.path.clone(), &text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Files;
    use crate::script::syntax::{Form, Outline};

    #[test]
    fn each_built_in_file_has_the_items_of_its_skeleton() {
        let files = Files::built_in();
        let extents = |source: &Rc<Source>| {
            let outline = Outline::read(source, Form::File);
            assert!(outline.tokens.fault.is_none(), "{}", source.path);
            outline.items.iter().map(|item| (item.name.clone(), outline.lines_of(item))).collect::<Vec<_>>()
        };
        for path in files.scripts() {
            let source = Source::new(&path, &files.read(&format!("{path}.rhai")).unwrap());
            let whole = extents(&source);
            assert_eq!(extents(&skeleton(&source)), whole, "{path}");
            assert!(
                whole.windows(2).all(|pair| pair[0].1.end() < pair[1].1.start()),
                "{path} has two items on a line"
            );
        }
    }
}

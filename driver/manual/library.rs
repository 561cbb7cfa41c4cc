//! Reads what the files of `/std` say of themselves. A file that does not load still has its page.

use crate::files::{Files, folder_of, resolve};
use crate::script::{Form, ItemKind, Outline, Source, Visibility, Word};

pub struct Class {
    pub path: String,
    /// The comment that the file begins with.
    pub header: String,
    pub parents: Vec<String>,
    pub members: Vec<Member>,
}

/// A constant, or a function that is not private.
pub struct Member {
    pub name: String,
    /// As written, without the body.
    pub declaration: String,
    /// Its doc comment, or for a constant the comment over its group. It may be empty.
    pub doc: String,
}

pub fn classes(files: &Files) -> Vec<Class> {
    let read = |path: String| {
        let source = files.read(&format!("{path}.rhai")).unwrap_or_else(|error| format!("// {error}"));
        Class::read(path, &source)
    };
    let paths = files.tree("/std").into_iter().map(|(path, _)| path);
    let mut scripts: Vec<_> =
        paths.filter_map(|path| path.strip_suffix(".rhai").map(str::to_owned)).collect();
    scripts.sort_unstable();
    scripts.into_iter().map(read).collect()
}

impl Class {
    pub fn read(path: String, source: &str) -> Self {
        let outline = Outline::read(&Source::new(&path, source), Form::File);
        let mut class =
            Self { path, header: paragraphs(outline.header()), parents: Vec::new(), members: Vec::new() };
        for (number, item) in outline.items.iter().enumerate() {
            let (line, doc) =
                (outline.text_from(item).lines().next().unwrap_or_default(), outline.doc_of(item));
            match (item.kind, outline.words_of(item)) {
                (ItemKind::Constant, _) => {
                    let comment = if doc.is_empty() { outline.remark_over(number) } else { doc };
                    class.add(&item.name, line.trim_end().trim_end_matches(';'), comment);
                }
                (ItemKind::Function, _) if item.visibility != Visibility::Private => {
                    class.add(&item.name, line.split_inclusive(')').next().unwrap_or(line).trim(), doc);
                }
                (ItemKind::Inherit, [_, (Word::Text(parent), _), ..]) => {
                    class.parents.extend(resolve(parent, folder_of(&class.path)));
                }
                _ => {}
            }
        }
        class
    }

    /// The first sentence of its header.
    pub fn purpose(&self) -> &str {
        let opening = self.header.lines().next().unwrap_or_default();
        opening.split_inclusive(". ").next().unwrap_or_default().trim_end()
    }

    /// Leaves out a protected function with no comment, which only overrides one that has.
    pub fn shown_members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !(member.doc.is_empty() && member.is_protected()))
    }

    /// The constants that stand under the same comment as this one.
    pub fn group_of(&self, member: &Member) -> impl Iterator<Item = &Member> {
        let is_grouped = member.declaration.starts_with("const ") && !member.doc.is_empty();
        self.members.iter().filter(move |other| is_grouped && other.doc == member.doc)
    }

    /// All that it inherits, the nearest first.
    pub fn ancestors<'a>(&'a self, classes: &'a [Class]) -> Vec<&'a Class> {
        let mut family = vec![self];
        let mut next = 0;
        while let Some(&heir) = family.get(next) {
            for parent in classes.iter().filter(|class| heir.parents.contains(&class.path)) {
                if !family.iter().any(|known| known.path == parent.path) {
                    family.push(parent);
                }
            }
            next += 1;
        }
        family.split_off(1)
    }

    fn add(&mut self, name: &str, declaration: &str, comment: Vec<&str>) {
        let (name, declaration) = (name.to_owned(), declaration.to_owned());
        self.members.push(Member { name, declaration, doc: paragraphs(comment) });
    }
}

impl Member {
    pub fn is_protected(&self) -> bool {
        self.declaration.split(' ').any(|word| word == "protected")
    }
}

/// Joins a comment's lines into paragraphs. Indented lines, the items of a list and a function's kinds stay apart.
fn paragraphs<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let (mut text, mut is_in_paragraph) = (String::new(), false);
    for line in lines.into_iter().map(|line| line.strip_prefix(' ').unwrap_or(line).trim_end()) {
        let is_prose = !line.is_empty() && !line.starts_with([' ', '\t']);
        let stands_apart = line.starts_with("- ") || line.starts_with("`(") && line.contains(") -> ");
        text.push(if is_in_paragraph && is_prose && !stands_apart { ' ' } else { '\n' });
        text.push_str(line);
        is_in_paragraph = is_prose;
    }
    text.trim_matches('\n').to_owned()
}

//! What the files of `/std` offer, and what they call in other objects. It goes by lines, as the manual does.

use std::collections::BTreeMap;

use super::{Names, first_name, is_in_name};

#[derive(Default)]
pub struct Library {
    pub lines: Vec<String>,
    pub called_bare: Names,
    parents: BTreeMap<String, Vec<String>>,
}

impl Library {
    /// A dotted call of one of `builtins` is taken to be meant for a string, an array or the like.
    pub fn read(files: &[(String, String)], builtins: &Names) -> Self {
        let mut library = Self::default();
        for (name, text) in files {
            let file = format!("/std/{}", name.trim_end_matches(".rhai"));
            let code: Vec<_> = text.lines().map(without_comment).collect();
            library.lines.push(format!("file {file}"));
            code.iter().for_each(|line| library.read_declaration(&file, line));
            library.read_uses(&file, &code.join("\n"), builtins);
        }
        library
    }

    /// All that a file inherits, each before its own parents and the last `inherit` first.
    pub fn ancestors(&self, file: &str) -> Vec<&str> {
        let parents = self.parents.get(file).into_iter().flatten().rev();
        parents.flat_map(|parent| std::iter::once(parent.as_str()).chain(self.ancestors(parent))).collect()
    }

    fn read_declaration(&mut self, file: &str, line: &str) {
        if let Some(path) = line.strip_prefix("inherit ").and_then(|rest| quoted_words(rest).next()) {
            self.parents.entry(file.to_owned()).or_default().push(resolved(path, file));
        } else if let Some(rest) = line.strip_prefix("const ") {
            self.lines.push(format!("constant {file} {}", first_name(rest)));
        } else if let Some((modifiers, rest)) = line.split_once("fn ") {
            let marks = ["protected", "nomask"];
            if modifiers.split_whitespace().all(|word| marks.contains(&word)) {
                let marks =
                    marks.iter().filter(|mark| modifiers.contains(**mark)).flat_map(|mark| [" ", mark]);
                self.lines.push(format!("function {file} {}{}", first_name(rest), marks.collect::<String>()));
            }
        }
    }

    fn read_uses(&mut self, file: &str, code: &str, builtins: &Names) {
        for (bracket, _) in code.match_indices('(') {
            let before = code[..bracket].trim_end_matches(is_in_name);
            let name = &code[before.len()..bracket];
            let second_argument = || spelt_argument(&code[bracket + 1..], 1);
            if before.ends_with('.') && !before.ends_with("..") {
                self.lines.extend((!builtins.contains(name)).then(|| format!("hook {name}")));
            } else if name == "call_other" {
                self.lines.extend(second_argument().map(|hook| format!("hook {hook}")));
            } else if name == "add_action" {
                self.lines.extend(second_argument().map(|verb| format!("verb {file} {verb}")));
            } else if !before.ends_with("fn ") && !before.ends_with("::") {
                self.called_bare.insert(name.to_owned());
            }
        }
        self.lines
            .extend(quoted_words(code).filter(|word| is_package(word)).map(|name| format!("gmcp {name}")));
    }
}

fn without_comment(line: &str) -> &str {
    let is_outside_string = |at: &usize| line[..*at].matches(['"', '`']).count().is_multiple_of(2);
    &line[..line.match_indices("//").map(|(at, _)| at).find(is_outside_string).unwrap_or(line.len())]
}

fn resolved(path: &str, heir: &str) -> String {
    let mut names: Vec<_> = if path.starts_with('/') { Vec::new() } else { heir.split('/').collect() };
    names.pop();
    for name in path.trim_end_matches(".rhai").split('/') {
        match name {
            "." => {}
            ".." => drop(names.pop()),
            _ => names.push(name),
        }
    }
    names.join("/")
}

/// An argument of the call whose bracket has just opened, if it is one word in quotes.
fn spelt_argument(code: &str, index: usize) -> Option<&str> {
    let mut depth = 0;
    let end = code.find(|c| {
        depth += nesting(c);
        depth < 0
    })?;
    let mut depth = 0;
    let mut arguments = code[..end].split(|c| {
        depth += nesting(c);
        depth == 0 && c == ','
    });
    let word = arguments.nth(index)?.trim().strip_prefix('"')?.strip_suffix('"')?;
    word.chars().all(is_in_name).then_some(word)
}

fn nesting(c: char) -> i32 {
    i32::from("([{".contains(c)) - i32::from(")]}".contains(c))
}

/// Such as `Char.Vitals`.
fn is_package(word: &str) -> bool {
    let is_capitalized = |part: &str| part.starts_with(char::is_uppercase) && part.chars().all(is_in_name);
    word.contains('.') && word.split('.').all(is_capitalized)
}

/// Each string in the code that has no space in it. Some are what lies between two strings.
fn quoted_words(code: &str) -> impl Iterator<Item = &str> {
    let quotes: Vec<_> = code.split('"').collect();
    let inside = quotes.get(1..quotes.len() - 1).unwrap_or_default().to_vec();
    inside.into_iter().filter(|word| !word.is_empty() && !word.contains(char::is_whitespace))
}

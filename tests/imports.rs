//! Imports run one way: between the driver's parts, and between the files and folders inside each.
//!
//! What a folder's `mod.rs` defines itself is shared by all its files. In `script` it defines nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Module = Vec<String>;
/// Each module's code, without its comments and tests.
type Sources = BTreeMap<Module, String>;

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut sources = Sources::new();
    read(Path::new("driver"), Vec::new(), &mut sources);
    assert_eq!(circles(&sources), [""; 0]);
    let is_folder =
        |module: &Module| sources.keys().any(|other| other.len() > module.len() && other.starts_with(module));
    for (module, code) in
        sources.iter().filter(|(module, _)| module.first().is_some_and(|part| part == "script"))
    {
        assert!(
            !is_folder(module) || !code.contains("struct ") && !code.contains("fn "),
            "{module:?} defines something"
        );
    }
}

#[test]
fn a_circle_is_found_through_a_reexport() {
    let files = [
        ("", ""),
        ("a", "pub use c::{C};"),
        ("a/b", "use super::{C};"),
        ("a/c", "crate::a::b::f()"),
        ("a/d", ""),
    ];
    let module = |path: &str| path.split_terminator('/').map(String::from).collect();
    assert_eq!(
        circles(&files.map(|(path, code)| (module(path), code.to_owned())).into()),
        ["a/b -> a/c -> a/b"]
    );
}

fn read(folder: &Path, module: Module, sources: &mut Sources) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own = if matches!(name, "mod" | "lib") {
            module.clone()
        } else {
            [&module[..], &[name.to_owned()]].concat()
        };
        if path.is_dir() && name != "tests" {
            read(&path, own, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") && name != "tests" {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text
                .lines()
                .take_while(|line| *line != "mod tests {")
                .filter(|line| !line.trim().starts_with("//"));
            sources.insert(own, lines.collect::<Vec<_>>().join("\n"));
        }
    }
}

/// The paths that begin at the text's start, with braces multiplied out, and the text after them.
fn paths_at(text: &str) -> (Vec<Module>, &str) {
    if let Some(mut rest) = text.trim_start().strip_prefix('{') {
        let mut all = Vec::new();
        loop {
            let (paths, after) = paths_at(rest);
            all.extend(paths.into_iter().filter(|path| path != &[""]));
            let end = after.find([',', '}']).unwrap();
            rest = &after[end + 1..];
            if after[end..].starts_with('}') {
                return (all, rest);
            }
        }
    }
    let text = text.trim_start();
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && !"_*".contains(c)).unwrap_or(text.len()));
    let (tails, rest) = rest.strip_prefix("::").map_or((vec![Vec::new()], rest), paths_at);
    (tails.into_iter().map(|tail| [vec![name.to_owned()], tail].concat()).collect(), rest)
}

/// The module that a path leads to from another, by way of any re-exports.
fn resolve(sources: &Sources, from: &[String], path: &[String]) -> Module {
    let Some((name, rest)) = path.split_first() else { return from.to_vec() };
    let child = [from, std::slice::from_ref(name)].concat();
    match name.as_str() {
        "crate" => resolve(sources, &[], rest),
        "super" => resolve(sources, &from[..from.len() - 1], rest),
        "self" => resolve(sources, from, rest),
        _ if sources.contains_key(&child) => resolve(sources, &child, rest),
        _ => {
            let imports = sources[from].split("pub use ").skip(1).flat_map(|import| paths_at(import).0);
            let is_own =
                |path: &Module| path[0] == "self" || sources.contains_key(&[from, &path[..1]].concat());
            let mut origins =
                imports.filter(|path| path.len() > 1 && is_own(path) && path.last() == Some(name));
            origins.next().map_or(from.to_vec(), |origin| resolve(sources, from, &origin))
        }
    }
}

fn circles(sources: &Sources) -> Vec<String> {
    let mut edges = BTreeMap::<String, BTreeSet<String>>::new();
    for (module, code) in sources {
        let starts = ["crate::", "super::"].into_iter().flat_map(|start| code.match_indices(start));
        for path in
            starts.filter(|(at, _)| !code[..*at].ends_with("::")).flat_map(|(at, _)| paths_at(&code[at..]).0)
        {
            let target = resolve(sources, module, &path);
            if let Some(fork) = module.iter().zip(&target).position(|(own, other)| own != other) {
                edges.entry(module[..=fork].join("/")).or_default().insert(target[..=fork].join("/"));
            }
        }
    }
    let (mut done, mut found) = (BTreeSet::new(), Vec::new());
    edges.keys().for_each(|start| visit(&edges, &mut vec![start], &mut done, &mut found));
    found
}

fn visit<'a>(
    edges: &'a BTreeMap<String, BTreeSet<String>>,
    way: &mut Vec<&'a str>,
    done: &mut BTreeSet<&'a str>,
    found: &mut Vec<String>,
) {
    let here = way[way.len() - 1];
    if let Some(earlier) = way[..way.len() - 1].iter().position(|other| *other == here) {
        found.push(way[earlier..].join(" -> "));
    } else if done.insert(here) {
        for next in edges.get(here).into_iter().flatten() {
            way.push(next);
            visit(edges, way, done, found);
            way.pop();
        }
    }
}

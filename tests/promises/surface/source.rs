//! What only the driver's source can list: its hooks, routes, transcript directives and Rust items.

use std::path::Path;

use super::{Names, first_name, is_in_name, strings_after};
use crate::texts_under;

/// What comes before the name of a hook that the driver calls.
const HOOK_OPENINGS: [&str; 2] = ["Name::of(\"", "= question(\""];
/// The hooks whose names stand apart from the call, by the folder that spells them. A name that
/// ends in `_` is the start of many.
const COMPUTED_HOOKS: [(&str, &str, &[&str]); 1] =
    [("std", "rhai", &["wield", "unwield", "wear", "remove", "add_prop_", "remove_prop_"])];

pub fn lines() -> Vec<String> {
    let (mut lines, web) = (hooks(), code_under("driver/net/web"));
    let route = |path: &str| format!("route {path}{}", if path.ends_with('/') { "{*path}" } else { "" });
    lines.extend(strings_after(&web, "_ROUTE: &str = \"").map(route));
    lines.extend(Path::new("driver/net/web/page/index.html").exists().then(|| "route /".to_owned()));
    let transcripts = code_under("driver/testing/transcript");
    let directives = strings_after(&transcripts, "\"@").filter(|word| word.chars().all(is_in_name));
    lines.extend(directives.map(|word| format!("directive @{word}")));
    lines.extend(rust_items("rhaimud", "driver", "lib.rs").iter().map(|path| format!("rust {path}")));
    lines
}

fn hooks() -> Vec<String> {
    let code = code_under("driver");
    let mut names: Vec<_> = HOOK_OPENINGS.iter().flat_map(|opening| strings_after(&code, opening)).collect();
    let table = code
        .split_once("\nhooks! {")
        .and_then(|(_, rest)| rest.split_once("\n}"))
        .expect("the driver has its table")
        .0;
    names.extend(
        table
            .lines()
            .filter_map(|line| Some(line.strip_suffix(");")?.split_once(" = ")?.1.split_once('(')?.0)),
    );
    for (folder, extension, computed) in COMPUTED_HOOKS {
        let texts = texts_under(folder, extension);
        names.extend(
            computed.iter().filter(|name| texts.iter().any(|(_, text)| text.contains(&format!("{name:?}")))),
        );
    }
    names.iter().filter(|name| !name.is_empty()).map(|name| format!("hook {name}")).collect()
}

/// Rhai's functions for strings, arrays and the like, and those that the driver adds to them.
pub fn builtins() -> Names {
    let own = code_under("driver/script/runtime");
    let added = strings_after(&own, "register_fn(\"").chain(["call", "curry", "join", "type_of"]);
    let standard =
        rhai::Engine::new().collect_fn_metadata(None, |info| Some(info.metadata.name.to_string()), true);
    added.map(str::to_owned).chain(standard).collect()
}

/// Without the tests, and without `check`, which calls what no running game does.
fn code_under(folder: &str) -> String {
    let files = texts_under(folder, "rs");
    let running = files.iter().filter(|(name, _)| !name.starts_with("check/") && !name.ends_with("tests.rs"));
    running.map(|(_, text)| text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default()).collect()
}

/// What a module offers, with the methods, fields and variants of its types.
fn rust_items(module: &str, folder: &str, file: &str) -> Vec<String> {
    let (own, code) = (std::fs::read_to_string(format!("{folder}/{file}")).unwrap(), code_under(folder));
    let mut paths = Vec::new();
    for declaration in own.split("\npub ").skip(1) {
        let (keyword, rest) = declaration.split_once(' ').unwrap_or_default();
        let names = match keyword {
            "use" => {
                let used = rest.split(';').next().unwrap_or_default().split([',', '}']);
                used.filter_map(|path| path.rsplit(|c| !is_in_name(c)).find(|name| !name.is_empty()))
                    .collect()
            }
            _ => vec![first_name(rest)],
        };
        for name in names {
            let path = format!("{module}::{name}");
            match keyword {
                "mod" => paths.extend(rust_items(&path, &format!("{folder}/{name}"), "mod.rs")),
                _ => paths.extend(members(&code, name).iter().map(|member| format!("{path}::{member}"))),
            }
            paths.push(path);
        }
    }
    paths
}

/// It relies on rustfmt's layout.
fn members<'a>(code: &'a str, name: &str) -> Vec<&'a str> {
    let mut members = Vec::new();
    for (keyword, prefix) in [("impl", "    pub "), ("pub struct", "    pub "), ("pub enum", "    ")] {
        let opening = format!("\n{keyword} {name} {{\n");
        for (at, _) in code.match_indices(&opening) {
            let block = code[at + opening.len()..].lines().take_while(|line| *line != "}");
            let declarations = block.filter_map(|line| line.strip_prefix(prefix));
            let names = declarations
                .map(|line| first_name(line.trim_start_matches("const ").trim_start_matches("fn ")));
            members.extend(names.filter(|name| !name.is_empty()));
        }
    }
    members
}

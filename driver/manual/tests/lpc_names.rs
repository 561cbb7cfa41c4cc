//! The table of LPC's names is whole and true.

use std::collections::BTreeSet;

use super::manual;
use crate::files::Files;
use crate::manual::library::classes;
use crate::script::{Counterparts, Cure};

fn own_names() -> BTreeSet<String> {
    let manual = manual();
    manual.entries[..manual.own].iter().flat_map(|entry| entry.names.clone()).collect()
}

/// The functions, constants and files of `/std` that a text names between backticks.
fn names_in(text: &str) -> Vec<&str> {
    let code = text.split('`').skip(1).step_by(2).filter(|code| !code.starts_with("man "));
    let words =
        code.flat_map(|code| code.split_inclusive(|c: char| !c.is_alphanumeric() && !"_/".contains(c)));
    let names = words.filter_map(|word| {
        let name = word.trim_end_matches(|c: char| !c.is_alphanumeric());
        let is_called = word.ends_with('(') && name.len() > "f".len();
        let is_constant = name.len() > 2 && name.chars().all(|c| c.is_ascii_uppercase());
        let is_name = if name.contains('/') {
            name.starts_with("/std/")
        } else {
            is_called || is_constant || name.contains('_')
        };
        is_name.then_some(name)
    });
    names.collect()
}

#[test]
fn the_most_used_names_of_the_cd_library_are_topics() {
    let list = std::fs::read_to_string("tests/fixtures/cd-names.txt").unwrap();
    let names: Vec<_> =
        list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect();
    let manual = manual();
    let topics = manual.topics();
    let unanswered: Vec<_> = names.iter().filter(|name| !topics.contains(name)).collect();
    assert_eq!(names.len(), 400);
    assert!(unanswered.is_empty(), "these need a definition, or a row in doc/lpc-names.md: {unanswered:?}");
}

#[test]
fn no_row_hides_a_name_and_few_give_up() {
    let (own, table) = (own_names(), Counterparts::of(&Files::built_in()));
    let mut seen = BTreeSet::new();
    let hiding = table.all.iter().filter(|row| {
        // A function of a file that is imported is unknown by its bare name, and a page or a class is no function.
        let is_imported = row.manual().contains(&format!("::{}(", row.name));
        let is_file = ["/std/", "/doc/"].iter().any(|folder| own.contains(&format!("{folder}{}", row.name)));
        !seen.insert(&row.name) || own.contains(&row.name) && !is_imported && !is_file
    });
    let hiding: Vec<_> = hiding.map(|row| &row.name).collect();
    assert!(hiding.is_empty(), "these exist, or have two rows: {hiding:?}");
    assert!(table.all.iter().filter(|row| row.cure == Cure::NoCounterpart).count() <= 10);
}

#[test]
fn every_row_is_read_and_recommends_only_what_exists() {
    let files = Files::built_in();
    let (own, table, classes) = (own_names(), Counterparts::of(&files), classes(&files));
    let page = files.read("/doc/lpc-names.md").unwrap();
    for row in page.lines().filter(|line| line.starts_with("| `")) {
        assert!(!Counterparts::read(row).all.is_empty(), "this row has not three cells: {row}");
    }
    let is_hook = |name: &str| classes.iter().any(|class| class.header.contains(&format!("{name}(")));
    let texts: Vec<_> = table.all.iter().map(|row| row.manual()).collect();
    let others =
        texts.iter().flat_map(|text| names_in(text)).filter(|name| !own.contains(*name) && !is_hook(name));
    // What the manual lacks must be Rhai's own, and then a call of it loads.
    let calls: BTreeSet<_> = others.map(|name| format!("|| {name}()")).collect();
    let calls = calls.into_iter().collect::<Vec<_>>().join(", ");
    let replay =
        crate::testing::replay(None, &format!("== Names\n@eval [{calls}].is_empty()\n    false\n")).unwrap();
    assert!(replay.passed(), "{}", replay.diff());
}

#[test]
fn a_row_is_read_with_its_names_and_bars() {
    let page = "| LPC | Write | Note |\n|---|---|---|\n| `a(x)`, `B` | `\\|x\\| GO(x.len_of)` | See /std/y. |\n\
                ## Hooks\n| `c()` | Nothing | |\n";
    let table = Counterparts::read(page);
    let rows: Vec<_> = table.all.iter().map(|row| (&*row.name, row.is_function(), row.is_hook)).collect();
    assert_eq!(rows, [("a", true, false), ("B", false, false), ("c", true, true)]);
    let help = table.find("B").unwrap().help();
    assert_eq!(help, "did you mean `|x| GO(x.len_of)`? See /std/y.");
    assert_eq!(names_in(&help), ["GO", "len_of"]);
    assert_eq!(table.find("c").unwrap().help(), "leave it out.");
}

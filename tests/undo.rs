//! Random edits in nested `atomic` blocks must leave what the same edits leave without the blocks
//! that failed, and must never touch a sibling clone.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rhaimud::testing::Harness;

const THING: &str = r#"
let list = [3, 1, [4, 1], #{ a: 5 }];
let map = #{ a: [9, 2], b: #{ a: 6 }, c: "text" };
let table = mapping();
let number = 0;

fn create() {
    this.table[1] = [5, 3];
    this.table.set("a", mapping());
    this.table["a"][2] = 7;
}

fn state() { inspect([this.list, this.map, this.table, this.number]) }
"#;

const PLACES: &[&str] = &[
    "this.list",
    "this.list[0]",
    "this.list[2]",
    "this.list[-1]",
    "this.map",
    "this.map.a",
    "this.map.b",
    "this.map.c",
    "this.map.added",
    "this.table",
    "this.table[1]",
    "this.table[\"a\"]",
    "this.table[this]",
    "this.number",
];

/// `$` stands for a value. An edit that does not suit its place fails, the same way in both runs.
#[rustfmt::skip]
const EDITS: &[&str] = &[
    " = $", " += $", " -= $", "[0] = $", "[1] += $", "[\"a\"] = $", "[\"z\"] = $", ".push($)", ".append($)",
    ".insert(1, $)", ".pop()", ".shift()", ".remove(0)", ".remove(-1)", ".remove(1)", ".remove(9)",
    ".remove(\"a\")", ".set(1, $)", ".set(\"a\", $)", ".sort()", ".reverse()", ".clear()", ".truncate(1)",
    ".sort(|a, b| inspect(a).len() - inspect(b).len())", ".retain(|item| item != 1)", ".mixin($)",
];

const VALUES: &[&str] = &["1", "8", "\"s\"", "'c'", "[2, 1]", "#{ a: [0] }", "mapping()", "this.map.a"];

#[derive(Clone, Debug)]
enum Step {
    Edit(String),
    Block { steps: Vec<Step>, fails: bool },
}

impl Step {
    fn as_played(&self) -> String {
        match self {
            Self::Edit(edit) => format!("try {{ {edit}; }} catch {{}}\n"),
            Self::Block { steps, fails } => {
                let body: String = steps.iter().map(Self::as_played).collect();
                let ending = if *fails { "throw 0;" } else { "" };
                format!("try {{ atomic(|| {{\n{body}{ending} }}); }} catch {{}}\n")
            }
        }
    }

    fn without_failures(&self) -> String {
        match self {
            Self::Edit(_) => self.as_played(),
            Self::Block { fails: true, .. } => String::new(),
            Self::Block { steps, .. } => steps.iter().map(Self::without_failures).collect(),
        }
    }
}

fn steps() -> impl Strategy<Value = Step> {
    let edit = (select(PLACES), select(EDITS), select(VALUES))
        .prop_map(|(place, edit, value)| Step::Edit(format!("{place}{}", edit.replace('$', value))));
    edit.prop_recursive(4, 60, 10, |step| {
        (prop::collection::vec(step, 0..10), any::<bool>())
            .prop_map(|(steps, fails)| Step::Block { steps, fails })
    })
}

/// Plays each body as a task on one new clone, and gives its state and its sibling's.
fn outcome(game: &mut Harness, path: &str, tasks: &[String]) -> [String; 2] {
    let functions =
        tasks.iter().enumerate().map(|(number, body)| format!("fn task{number}() {{ {body} }}\n"));
    game.write_file(&format!("{path}.rhai"), Some(&format!("{THING}{}", functions.collect::<String>())));
    let clones = game.eval(&format!("`${{clone({path:?})}} ${{clone({path:?})}}`")).unwrap();
    let (edited, sibling) = clones.split_once(' ').unwrap();
    for (number, body) in tasks.iter().enumerate() {
        let result = game.eval(&format!("find_object({edited:?}).task{number}()"));
        assert_eq!(result.is_err(), body.ends_with("throw 0;"), "{result:?}");
    }
    [edited, sibling]
        .map(|name| game.eval(&format!("find_object({name:?}).state()")).unwrap().replace(name, "this"))
}

#[test]
fn failed_blocks_and_tasks_leave_no_trace() {
    let config =
        Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    Harness::run(None, |game| {
        game.write_file("/secure/master.rhai", Some(""));
        game.boot().unwrap();
        let [untouched, _] = outcome(game, "/t/untouched", &[]);
        let (game, serial) = (std::cell::RefCell::new(game), std::cell::Cell::new(0));
        let tasks = prop::collection::vec((prop::collection::vec(steps(), 1..8), any::<bool>()), 1..5);
        let verdict = TestRunner::new(config).run(&tasks, |tasks| {
            let (mut played, mut surviving) = (Vec::new(), Vec::new());
            for (steps, fails) in tasks {
                let body: String = steps.iter().map(Step::as_played).collect();
                played.push(if fails { body + "throw 0;" } else { body });
                surviving.push(Step::Block { steps, fails }.without_failures());
            }
            let (game, number) = (&mut **game.borrow_mut(), serial.replace(serial.get() + 1));
            let [actual, sibling] = outcome(game, &format!("/t/played{number}"), &played);
            let [expected, _] = outcome(game, &format!("/t/surviving{number}"), &surviving);
            prop_assert_eq!(actual, expected);
            prop_assert_eq!(&sibling, &untouched);
            Ok(())
        });
        verdict.unwrap_or_else(|failure| panic!("{failure}"));
    })
    .unwrap();
}

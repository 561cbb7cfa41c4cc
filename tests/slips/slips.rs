//! Plants slips in the example scripts and the village, one at a time, and counts how many are reported.
//! `doc/checking.md` has the method.
//!
//!     cargo run --release --example slips -- [COUNT [SEED]]

mod editor;
mod planting;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use planting::{KINDS, Slip};

/// Each folder of scripts, and its path in the game.
const FOLDERS: [(&str, &str); 2] = [("examples", "/doc/examples"), ("mudlib/d", "/d")];
/// How many slips are played in one transcript, which compiles the library once.
const BATCH: usize = 100;
/// Longer cases would take too long.
const MOST_STEPS: usize = 150;
const ERRORS: &str = "@eval query_errors().map(|error| error.report).join(\"\\n\")\n";

struct Script {
    file: PathBuf,
    path: String,
    text: String,
}

struct Trial<'a> {
    script: &'a Script,
    slip: Slip,
    steps: &'a str,
}

#[derive(Default, Clone, Copy)]
struct Tally {
    changing: usize,
    by_check: usize,
    by_either: usize,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if arguments == ["lsp"] {
        return rhaimud::main();
    }
    let number = |at: usize, default| {
        arguments.get(at).map_or(default, |given| given.parse().expect("COUNT and SEED are numbers"))
    };
    let (wanted, mut random) = (number(0, 1000), fastrand::Rng::with_seed(number(1, 1) as u64));
    let scripts = scripts();
    let cases = shortest_case_of_each_function(&scripts);

    let mut by_kind: Vec<Vec<Trial>> = KINDS.iter().map(|_| Vec::new()).collect();
    for (number, script) in scripts.iter().enumerate() {
        for slip in planting::slips(&script.text, &mut random) {
            if let Some(steps) = cases.get(&(number, slip.function)) {
                by_kind[slip.kind].push(Trial { script, slip, steps });
            }
        }
    }
    by_kind.iter_mut().for_each(|trials| random.shuffle(trials));
    let (mut changing, mut usual) = (Vec::new(), BTreeMap::new());
    while changing.len() < wanted && by_kind.iter().any(|trials| !trials.is_empty()) {
        // The kinds take turns, until one has no place left.
        let batch: Vec<_> = (0..BATCH).filter_map(|turn| by_kind[turn % KINDS.len()].pop()).collect();
        changing.extend(those_that_change_play(batch, &mut usual));
    }
    changing.truncate(wanted);
    report(changing);
    ExitCode::SUCCESS
}

fn files_under(folder: &Path, suffix: &str) -> Vec<PathBuf> {
    let mut entries: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    let files = entries
        .into_iter()
        .flat_map(|path| if path.is_dir() { files_under(&path, suffix) } else { vec![path] });
    files.filter(|file| file.to_string_lossy().ends_with(suffix)).collect()
}

fn scripts() -> Vec<Script> {
    let of_folder = |(folder, in_game): (&str, &str)| {
        let script = |file: PathBuf| Script {
            path: format!("{in_game}/{}", file.strip_prefix(folder).unwrap().display()),
            text: fs::read_to_string(&file).unwrap(),
            file,
        };
        files_under(Path::new(folder), ".rhai").into_iter().map(script).collect::<Vec<_>>()
    };
    FOLDERS.into_iter().flat_map(of_folder).collect()
}

/// What the game answers to each case, with its steps.
fn play(game: &Path, cases: &[String]) -> Vec<String> {
    let transcript: String = cases.iter().map(|steps| format!("== case\n{steps}")).collect();
    match rhaimud::testing::replay(Some(game), &transcript) {
        Ok(replay) => replay.rewritten().split("== case\n").skip(1).map(String::from).collect(),
        // A step could not be taken, as when a player has not got in.
        Err(problem) if cases.len() < 2 => vec![problem; cases.len()],
        Err(_) => cases.chunks(cases.len().div_ceil(2)).flat_map(|half| play(game, half)).collect(),
    }
}

/// Plays the transcripts on a copy of the game in which each function prints its numbers.
fn shortest_case_of_each_function(scripts: &[Script]) -> BTreeMap<(usize, usize), String> {
    let copy = tempfile::tempdir().unwrap();
    let save = |file: &Path, bytes: &[u8]| {
        fs::create_dir_all(copy.path().join(file).parent().unwrap()).unwrap();
        fs::write(copy.path().join(file), bytes).unwrap();
    };
    for file in ["mudlib", "std", "examples", "tests/fixtures"]
        .iter()
        .flat_map(|folder| files_under(Path::new(folder), ""))
    {
        save(&file, &fs::read(&file).unwrap());
    }
    for (number, Script { file, text, .. }) in scripts.iter().enumerate() {
        let mut marked = text.clone();
        for (function, start) in planting::function_starts(text).into_iter().enumerate().rev() {
            marked.insert_str(start, &format!("print(\"~{number} {function}~\");"));
        }
        save(file, marked.as_bytes());
    }
    let mut cases = Vec::new();
    for file in files_under(Path::new("tests/transcripts"), ".txt") {
        let is_of_village = file.parent().is_some_and(|folder| folder.ends_with("area"));
        let text = format!("\n{}", fs::read_to_string(file).unwrap());
        for case in text.split("\n==").skip(1).filter(|case| is_of_village || case.contains("/doc/examples"))
        {
            let steps = case.lines().skip(1).filter(|line| !line.is_empty() && !line.starts_with([' ', '#']));
            let steps: String = steps.flat_map(|step| [step, "\n"]).collect();
            let writes_script =
                scripts.iter().any(|script| steps.contains(&format!("@file {}", script.path)));
            cases.extend((!writes_script && steps.lines().count() <= MOST_STEPS).then_some(steps));
        }
    }
    cases.sort_by_key(|steps| std::cmp::Reverse(steps.len()));
    let mut shortest = BTreeMap::new();
    for (steps, answers) in cases.iter().zip(play(copy.path(), &cases)) {
        let marks = answers.split('~').filter_map(|mark| mark.split_once(' '));
        let numbers = marks.filter_map(|(script, function)| script.parse().ok().zip(function.parse().ok()));
        shortest.extend(numbers.map(|numbers| (numbers, steps.clone())));
    }
    shortest
}

impl Trial<'_> {
    fn text(&self) -> String {
        let mut text = self.script.text.clone();
        text.replace_range(self.slip.bytes.clone(), &self.slip.replacement);
        text
    }

    fn case(&self, text: &str) -> String {
        let lines: String = text.lines().flat_map(|line| ["| ", line, "\n"]).collect();
        format!("@file {}\n{lines}{}{ERRORS}", self.script.path, self.steps)
    }
}

/// What players read, without any warning.
fn behaviour(answers: &str) -> Vec<&str> {
    let lines =
        answers.split(ERRORS).next().unwrap_or_default().lines().filter(|line| !line.starts_with('|'));
    let mut in_warning = false;
    let is_of_warning = |line: &str| {
        let line = line.trim_start_matches(|letter: char| letter == ' ' || letter.is_ascii_digit());
        ["-->", "|", "= help"].iter().any(|start| line.starts_with(start))
    };
    let lines = lines.filter(|line| {
        in_warning = line.contains("warning: ") || in_warning && is_of_warning(line);
        !in_warning
    });
    lines.collect()
}

/// Each comes with whether playing reported it. `usual` keeps what each case gives with no slip.
fn those_that_change_play<'a>(
    batch: Vec<Trial<'a>>,
    usual: &mut BTreeMap<&'a str, String>,
) -> Vec<(Trial<'a>, bool)> {
    let here = Path::new(".");
    let mut new: Vec<_> =
        batch.iter().map(|trial| trial.steps).filter(|steps| !usual.contains_key(steps)).collect();
    new.sort_unstable();
    new.dedup();
    usual.extend(
        new.iter().copied().zip(play(here, &new.iter().map(|steps| steps.to_string()).collect::<Vec<_>>())),
    );
    let cases: Vec<_> = batch.iter().map(|trial| trial.case(&trial.text())).collect();
    let changed = batch.into_iter().zip(play(here, &cases)).filter_map(|(trial, answers)| {
        let names = |line: usize| {
            [':', ' ', '\n'].iter().any(|end| answers.contains(&format!("{}:{line}{end}", trial.script.path)))
        };
        let is_reported = trial.slip.lines.clone().any(names);
        // The first line is the step that plants it.
        (behaviour(&answers).get(1..) != Some(&behaviour(&usual[trial.steps])))
            .then_some((trial, is_reported))
    });
    changed.collect()
}

fn report(mut changing: Vec<(Trial, bool)>) {
    changing.sort_by_key(|(trial, _)| &trial.script.path);
    let (mut editor, mut tallies) = (editor::Editor::start(), [Tally::default(); KINDS.len() + 1]);
    for of_script in changing.chunk_by(|(a, _), (b, _)| a.script.path == b.script.path) {
        let (script, texts) =
            (of_script[0].0.script, of_script.iter().map(|(trial, _)| trial.text()).collect::<Vec<_>>());
        for ((Trial { slip, .. }, in_play), faults) in
            of_script.iter().zip(editor.faults(&script.file, &script.text, &texts))
        {
            let by_check = faults.iter().any(|line| slip.lines.contains(line));
            for row in [slip.kind, KINDS.len()] {
                tallies[row].changing += 1;
                tallies[row].by_check += usize::from(by_check);
                tallies[row].by_either += usize::from(by_check || *in_play);
            }
            if !by_check && !in_play {
                let (old, line) = (&script.text[slip.bytes.clone()], slip.lines.start());
                eprintln!(
                    "Missed: {}:{line}: {}: {old:.60?} to {:.60?}",
                    script.file.display(),
                    KINDS[slip.kind],
                    slip.replacement
                );
            }
        }
    }
    println!("| Slip | Planted | By `check` | Or on first use |\n|---|--:|--:|--:|");
    for (kind, Tally { changing, by_check, by_either }) in KINDS.iter().chain(&["All"]).zip(tallies) {
        let share = |count: usize| format!("{:.1}%", 100.0 * count as f64 / changing.max(1) as f64);
        println!("| {kind} | {changing} | {} | {} |", share(by_check), share(by_either));
    }
}

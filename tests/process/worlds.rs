//! The games that `rhaimud init --world` makes.

use std::fs;

use crate::support::GameFolder;

const GAME_FILE: &str = "mudlib/secure/game.rhai";
const FANTASY: &str = "inn village tavern ale gold silver copper platinum coin purse chest sword axe polearm javelin \
    blade torch mana spell magic smith forge wizard mortal elf dwarf goblin dragon wisdom";

fn made(args: &[&str]) -> GameFolder {
    let game = GameFolder::empty();
    game.run(&[&["init", "."], args].concat()).printed();
    game
}

fn assert_sound(world: &str) {
    for mode in [&[][..], &["--permanent"]] {
        let game = made(&[&["--world", world], mode].concat());
        let checked = game.run(&["check"]).printed();
        assert!(checked.contains(" 0 errors, 0 warnings"), "{mode:?}: {checked}");
        game.run(&["test"]).printed();
        assert!(!game.path("std").exists());
        assert_eq!(game.path("mudlib/d/village").exists(), world == "village");
    }
}

#[test]
fn the_village_passes_its_checks_and_transcripts() {
    assert_sound("village");
}

#[test]
fn the_station_passes_its_checks_and_transcripts() {
    assert_sound("station");
}

#[test]
fn the_empty_world_passes_its_checks_and_transcripts() {
    assert_sound("empty");
}

#[test]
fn an_unknown_world_gets_the_list_and_writes_nothing() {
    let game = GameFolder::empty();
    let refused = game.run(&["init", "new", "--world", "moon"]);
    assert_eq!(refused.code, Some(2));
    assert!(refused.stderr.contains("village, station, empty"), "{}", refused.stderr);
    assert!(!game.path("new").exists());
}

#[test]
fn the_empty_world_has_the_commented_file_with_a_start_room_of_its_own() {
    let (village, empty) = (made(&[]).read(GAME_FILE), made(&["--world", "empty"]).read(GAME_FILE));
    let changed: Vec<_> = empty.lines().filter(|line| !village.contains(line)).collect();
    assert_eq!(changed, ["    set_start_room(\"/d/start/room\");"]);
    assert_eq!(empty.lines().count(), village.lines().count());
}

#[test]
fn a_new_village_has_fights_by_consent() {
    let walk = played(&made(&[]), "bob> consent on\nbob> kill ann\n");
    assert!(walk.contains("Ann does not consent to fights with other players."), "{walk}");
}

/// Plays the steps, and gives all that was typed and answered.
fn played(game: &GameFolder, steps: &str) -> String {
    // The first character is the keeper, who reads what players do not.
    game.write("walk.txt", &format!("== A walk\n@join ann\n@login bob\n{steps}"));
    game.run(&["test", "--rewrite", "walk.txt"]);
    game.run(&["test", "walk.txt"]).printed();
    game.read("walk.txt")
}

fn assert_no_fantasy(text: &str) {
    for line in text.to_lowercase().lines() {
        for word in line.split(|letter: char| !letter.is_alphabetic()) {
            let is_fantasy =
                FANTASY.split_whitespace().any(|bad| word == bad || word.strip_suffix('s') == Some(bad));
            assert!(!is_fantasy, "{word:?} shows in: {line}");
        }
    }
}

#[test]
fn no_help_or_command_of_the_station_has_a_fantasy_word() {
    for mode in [&[][..], &["--permanent"]] {
        let game = made(&[&["--world", "station"], mode].concat());
        let overview = played(&game, "bob> help\nbob> help emotes\n");
        let lists = overview.lines().filter_map(|line| line.trim().split_once(": "));
        let subjects: Vec<_> = lists
            .filter(|(title, _)| ["Commands", "Topics", "Emotes"].contains(title))
            .flat_map(|(_, list)| list.trim_end_matches('.').split(", "))
            .collect();
        assert!(["score", "oxygen", "smile"].iter().all(|subject| subjects.contains(subject)), "{overview}");

        let help = subjects.iter().map(|subject| format!("bob> help {subject}\n"));
        // These would take the next line for an answer, or leave no one to type it.
        let tried = subjects.iter().filter(|verb| !["choose", "delete", "password", "quit"].contains(verb));
        let steps: String = help.chain(tried.map(|verb| format!("bob> {verb}\n"))).collect();
        let walk = played(&game, &(steps + "bob> quit\n"));
        assert!(!walk.contains("There is no help") && walk.contains("Reflexes"), "{walk}");
        assert_no_fantasy(&walk);
    }
}

#[test]
fn no_text_or_transcript_of_the_station_has_a_fantasy_word() {
    let game = made(&["--world", "station"]);
    let mut paths = vec![game.path("mudlib/d"), game.path("tests")];
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => {
                // The library's names for its classes are read by no player.
                let text = fs::read_to_string(&path).unwrap();
                let is_shown = |line: &&str| !line.starts_with("inherit ") && !line.starts_with("fn ");
                text.lines()
                    .filter(is_shown)
                    .map(|line| line.replace('_', ""))
                    .for_each(|line| assert_no_fantasy(&line));
            }
        }
    }
}

#[test]
fn check_finds_the_formulas_that_would_fail_or_never_be_called() {
    let game = made(&["--world", "empty"]);
    let sound = game.read(GAME_FILE);
    let place = format!("--> {GAME_FILE}:{}:", sound.lines().count() + 1);
    for (formula, words, code) in [
        ("fn hit_chnace(attacker, victim, attack) { 50 }", "error: hit_chnace is no formula", 1),
        ("fn carry_limit(who) { \"much\" }", "error: carry_limit must give a number", 1),
        ("fn carry_limit(who) { who.query_stat(\"brawn\") }", "error: \"brawn\" is not a stat", 1),
        ("fn damage_formula(force) { force }", "warning: nothing calls `damage_formula`", 0),
    ] {
        game.write(GAME_FILE, &format!("{sound}{formula}\n"));
        let checked = game.run(&["check"]);
        assert!(checked.stdout.starts_with(words) && checked.stdout.contains(&place), "{}", checked.stdout);
        assert_eq!(checked.code, Some(code));
    }
}

//! Backups that a running game makes, by the clock or when it is asked.

use std::fs;

use crate::support::{GameFolder, wait_until};

fn backups(game: &GameFolder) -> Vec<String> {
    let entries = fs::read_dir(game.path("backups")).into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

#[test]
fn the_schedule_outlasts_a_reboot_and_retention_spares_other_files() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    driver.create("ann").ask("save", "Saved");
    driver.stop();
    assert!(!game.path("backups").exists());

    game.write("rhaimud.toml", "[backup]\nevery = \"1h\"\nkeep = 2\n");
    let driver = game.start(&[]);
    wait_until(|| backups(&game).len() == 1);
    driver.stop();
    let first = backups(&game).remove(0);
    let driver = game.start(&[]);
    driver.log_in("ann").ask("save", "Saved");
    driver.stop();
    assert_eq!(fs::read_dir(game.path("backups")).unwrap().count(), 1);

    let dated = |year| format!("{}{year}-01-01T00-00-00Z.tar.gz", &first[.."rhaimud-12345678-".len()]);
    fs::rename(game.path("backups").join(&first), game.path("backups").join(dated(2002))).unwrap();
    let others = ["mine.tar.gz", "rhaimud-00000000-2000-01-01T00-00-00Z.tar.gz"];
    for name in others.map(String::from).into_iter().chain([dated(2001)]) {
        game.write(&format!("backups/{name}"), "");
    }
    let driver = game.start(&[]);
    wait_until(|| !backups(&game).contains(&dated(2001)));
    driver.stop();
    let kept = backups(&game);
    assert_eq!((&kept[..2], &kept[2], kept.len()), (&others.map(String::from)[..], &dated(2002), 4));
    game.run(&["user", "restore", "ann", "--from", &format!("backups/{}", kept[3])]).printed();
}

#[test]
fn backups_that_are_asked_for_push_out_only_each_other() {
    let game = GameFolder::new();
    let driver = game.start(&["--set", "backup.every=1h", "--set", "backup.keep=1"]);
    wait_until(|| backups(&game).len() == 1);
    let mut ann = driver.create("ann");
    let mut asked = Vec::new();
    for _ in 0..2 {
        ann.ask("backup now", "The backup is made.");
        let [scheduled, newest] = &backups(&game).try_into().unwrap();
        assert!(!scheduled.contains("asked") && newest.contains("asked"), "{scheduled} {newest}");
        ann.ask("backup", newest);
        asked.push(newest.clone());
    }
    assert_ne!(asked[0], asked[1]);
}

#[test]
fn a_failed_backup_is_logged_and_shown() {
    for (folder, cause) in
        [("in-the-way/backups", "cannot make"), ("mudlib/backups", "may not lie in mudlib")]
    {
        let game = GameFolder::new();
        game.write("in-the-way", "");
        let driver = game.start(&["--set", "backup.every=1s", "--set", &format!("backup.folder={folder}")]);
        let mut ann = driver.create("ann");
        ann.ask("errors", "the scheduled backup failed");
        ann.ask("backup now", "the backup failed");
        ann.ask("backup", cause);
        assert!(driver.stop().stderr.contains(cause));
    }
}

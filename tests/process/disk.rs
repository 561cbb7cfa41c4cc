//! A disk that fails, files that come and go under a running game, and backups of them.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::{Client, Driver, FAILURE, Finished, GameFolder, PATIENCE, wait_until};

const KNIFE: &str = "clone /doc/examples/weapon/knife";
const AXE_FILE: &str = "mudlib/w/ann/axe.rhai";
/// The first piece is a script by itself, which has no `blows`.
const AXE: [&str; 3] = [
    "inherit \"/std/object\";\n",
    "let blows = 0;\nfn strike() { this.blows += 1; `${sound()} ${this.blows}!` }\n",
    "fn sound() { \"Thud\" }\n",
];
const STRIKE: &str = r#"eval call_other("/w/ann/axe", "strike")"#;
/// Longer than the watcher's quiet, as in an upload.
const PAUSE: Duration = Duration::from_millis(300);

fn keeper(driver: &Driver) -> Client {
    let mut ann = driver.create("ann");
    ann.ask("eval 6 * 7", "42");
    ann
}

fn shell(game: &GameFolder, script: &str) {
    assert!(Command::new("sh").args(["-ec", script]).current_dir(game.path("")).status().unwrap().success());
}

/// To the driver, the disk is full for any file that would pass 1,000,000 bytes.
fn start_with_a_small_disk(game: &GameFolder) -> Driver {
    let mut command = game.command(&[]);
    // SAFETY: both calls are safe between `fork` and `exec`.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            rlimit::Resource::FSIZE.set(1_000_000, 1_000_000)
        });
    }
    Driver::start(command)
}

#[test]
fn a_failed_task_never_touches_a_file() {
    use std::os::unix::fs::MetadataExt;
    let game = GameFolder::new();
    game.write("mudlib/w/ann/box/big", &"x".repeat(1_010_000));
    let driver = start_with_a_small_disk(&game);
    let mut ann = keeper(&driver);
    let state = || {
        ["", "box", "box/big"]
            .map(|name| game.path("mudlib/w/ann").join(name).metadata().unwrap())
            .map(|file| (file.ino(), file.len(), file.ctime(), file.ctime_nsec()))
    };
    let before = state();
    for edits in [
        r#"rm("box/big"); rmdir("box")"#,
        r#"write_file("box/big", "")"#,
        r#"append_file("box/big", "y"); mkdir("new")"#,
        r#"rename("box", "crate"); write_file("crate/big", "")"#,
    ] {
        ann.ask(&format!(r#"eval {edits}; throw "un" + "done""#), "undone");
        ann.ask(r#"eval `${get_dir(".")} ${file_size("box/big")}`"#, r#"["box/"] 1010000"#);
    }
    driver.stop();
    assert_eq!(state(), before);
}

#[test]
fn a_task_sees_its_own_edits_and_they_are_on_disk_when_it_answers() {
    let game = GameFolder::new();
    game.write("mudlib/w/ann/a/old", "old");
    game.write("mudlib/w/ann/hiding/.dot", "");
    game.write("std/prelude.rhai", &(game.read("std/prelude.rhai") + "// mine"));
    let driver = game.start(&[]);
    let mut ann = keeper(&driver);
    let edits = r#"write_file("a/new", "1"); append_file("a/new", "2"); rename("a", "b"); rename("b", "c/d");
        write_file("a/old", "other"); append_file("c/d/new", "3"); write_file("x", ""); rm("x"); mkdir("x");
        rm("/std/prelude.rhai");"#;
    let view = r#"`${get_dir(".")} ${read_file("c/d/old")} ${read_file("c/d/new")} ${read_file("a/old")} `
        + read_file("/std/prelude.rhai").ends_with("mine")"#;
    for code in [format!("{edits} {view}"), view.to_owned()] {
        ann.ask(
            &format!("eval {}", code.replace('\n', "")),
            r#"["a/", "c/", "hiding/", "x/"] old 123 other false"#,
        );
        let on_disk = ["c/d/old", "c/d/new", "a/old"].map(|name| game.read(&format!("mudlib/w/ann/{name}")));
        assert_eq!(on_disk, ["old", "123", "other"]);
    }
    ann.ask(r#"eval rmdir("hiding")"#, "the folder is not empty");
}

#[test]
fn an_edit_that_the_disk_cannot_take_waits_in_memory_and_holds_up_nothing_else() {
    let game = GameFolder::new();
    let ledger = "mudlib/w/ann/ledger";
    game.write(ledger, &"x".repeat(999_999));
    let driver = start_with_a_small_disk(&game);
    let mut ann = keeper(&driver);
    let mut heard = ann.ask(r#"eval append_file("ledger", "yz"); "Acknow" + "ledged""#, "save failed");
    heard += &ann.ask(r#"eval file_size("ledger")"#, "1000001");
    heard += &ann.ask(r#"eval write_file("other", "fits"); 7 * 8"#, "56");
    heard += &ann.ask("save", "Saved");
    assert!(!heard.contains("Acknowledged"), "{heard}");
    assert_eq!((game.read(ledger).len(), game.read("mudlib/w/ann/other").as_str()), (999_999, "fits"));

    driver.signal(libc::SIGTERM);
    ann.expect("The world ends now");
    game.write_by_rename(ledger, "x");
    let log = driver.finish().stderr;
    assert_eq!(game.read(ledger), "xyz");
    assert!(log.contains("cannot write a file") && log.contains("/w/ann/ledger"), "{log}");
}

#[test]
fn what_waits_for_the_disk_is_bounded_and_can_be_removed() {
    let game = GameFolder::new();
    let driver = start_with_a_small_disk(&game);
    let mut ann = keeper(&driver);
    let fill = r#"eval let text = "x"; for i in 0..20 { text += text; } for i in 0..16 { write_file("big", text); }"#;
    (0..4).for_each(|_| drop(ann.ask(fill, "save failed")));
    ann.ask(fill, "waiting for the disk");
    ann.ask("rm big", "Removed");
    ann.ask(r#"eval write_file("big", "small"); 7 * 8"#, "56");
    driver.stop();
    assert_eq!(game.read("mudlib/w/ann/big"), "small");
}

#[test]
fn an_edit_that_has_become_impossible_is_never_acknowledged() {
    let game = GameFolder::new();
    game.write("mudlib/w/ann/ledger", &"x".repeat(999_999));
    let driver = start_with_a_small_disk(&game);
    let mut ann = keeper(&driver);
    ann.ask(r#"eval append_file("ledger", "yz"); "Acknow" + "ledged""#, "save failed");
    shell(&game, "cd mudlib/w/ann; mkdir folder; ln -s folder link; mv link ledger");
    let heard = ann.expect("will not be tried again") + &ann.ask("eval 7 * 8", "56");
    assert!(!heard.contains("Acknowledged"), "{heard}");
    driver.stop();
}

#[test]
fn an_upload_in_pieces_is_one_version() {
    let game = GameFolder::new();
    game.write(AXE_FILE, &AXE.concat());
    let driver = game.start(&[]);
    let mut ann = keeper(&driver);
    ann.ask(STRIKE, "Thud 1!");
    let path = game.path(AXE_FILE);
    let reopen = || File::options().create(true).append(true).open(&path).unwrap();
    type Upload<'a> = &'a dyn Fn(&[&str]);
    let uploads: [Upload; 4] = [
        &|pieces| {
            let mut file = File::create(&path).unwrap();
            for piece in pieces {
                sleep(PAUSE);
                file.write_all(piece.as_bytes()).unwrap();
            }
        },
        &|pieces| {
            File::create(&path).unwrap();
            sleep(PAUSE);
            fs::write(&path, pieces.concat()).unwrap();
        },
        &|pieces| {
            fs::write(&path, pieces[0]).unwrap();
            for piece in &pieces[1..] {
                sleep(PAUSE);
                reopen().write_all(piece.as_bytes()).unwrap();
            }
        },
        &|pieces| {
            fs::remove_file(&path).unwrap();
            for piece in pieces {
                sleep(PAUSE);
                reopen().write_all(piece.as_bytes()).unwrap();
            }
        },
    ];
    for (number, upload) in uploads.iter().enumerate() {
        upload(&[AXE[0], AXE[1], &AXE[2].replace("Thud", &format!("Chop{number}"))]);
        ann.expect("Updated /w/ann/axe.");
        ann.ask(STRIKE, &format!("Chop{number} {}!", number + 2));
    }
    let log = driver.stop().stderr;
    assert_eq!(log.matches("axe.rhai").count(), uploads.len(), "{log}");
    assert!(!log.contains("polling"), "{log}");
}

#[test]
fn a_half_written_heir_keeps_its_code_when_its_parent_is_reloaded() {
    let game = GameFolder::new();
    let pieces = ["inherit \"./tool\";\n", AXE[1]];
    game.write("mudlib/w/ann/tool.rhai", AXE[2]);
    game.write(AXE_FILE, &pieces.concat());
    let driver = game.start(&[]);
    let mut ann = keeper(&driver);
    ann.ask(STRIKE, "Thud 1!");
    let mut upload = File::create(game.path(AXE_FILE)).unwrap();
    upload.write_all(pieces[0].as_bytes()).unwrap();
    game.write("mudlib/w/ann/tool.rhai", &AXE[2].replace("Thud", "Chop"));
    ann.expect("Updated /w/ann/tool.");
    ann.ask(STRIKE, "Chop 2!");
}

#[test]
fn a_script_that_stays_deleted_or_empty_is_reported_and_its_objects_go_on() {
    let game = GameFolder::new();
    game.write(AXE_FILE, &AXE.concat());
    let driver = game.start(&[]);
    let mut ann = keeper(&driver);
    ann.ask(STRIKE, "Thud 1!");
    game.write(AXE_FILE, "\n");
    ann.expect("/w/ann/axe.rhai is empty");
    fs::remove_file(game.path(AXE_FILE)).unwrap();
    ann.expect("/w/ann/axe.rhai has been deleted");
    ann.ask(STRIKE, "Thud 2!");
    assert!(driver.stop().stderr.contains("has been deleted"));
}

/// The system reports a write under the name that was written, which here lies outside the game.
#[cfg(target_os = "linux")]
#[test]
fn a_change_that_the_system_does_not_report_starts_polling() {
    let game = GameFolder::new();
    game.write(AXE_FILE, &AXE.concat());
    fs::create_dir(game.path("elsewhere")).unwrap();
    fs::hard_link(game.path(AXE_FILE), game.path("elsewhere/axe")).unwrap();
    let driver = game.start(&[]);
    let mut ann = keeper(&driver);
    ann.ask(STRIKE, "Thud 1!");
    for (sound, answer) in [("Chop", "Chop 2!"), ("Crack", "Crack 3!")] {
        game.write("elsewhere/axe", &AXE.concat().replace("Thud", sound));
        ann.expect("Updated /w/ann/axe.");
        ann.ask(STRIKE, answer);
    }
    assert_eq!(driver.stop().stderr.matches("polling").count(), 1);
}

#[test]
fn a_script_behind_a_link_is_reloaded() {
    let game = GameFolder::new();
    game.write("mudlib/d/armoury/axe.rhai", &AXE.concat());
    fs::create_dir_all(game.path("mudlib/w")).unwrap();
    symlink("../d/armoury", game.path("mudlib/w/ann")).unwrap();
    symlink("../..", game.path("mudlib/d/outside")).unwrap();
    let driver = game.start(&[]);
    let mut ann = keeper(&driver);
    ann.ask(STRIKE, "Thud 1!");
    game.write("mudlib/d/armoury/axe.rhai", &AXE.concat().replace("Thud", "Chop"));
    ann.expect("Updated /w/ann/axe.");
    ann.ask(STRIKE, "Chop 2!");
    let log = driver.stop().stderr;
    assert!(log.contains("/d/outside is a link that scripts cannot follow"), "{log}");
}

#[test]
fn a_backup_is_whole_while_files_grow_shrink_and_vanish() {
    let game = GameFolder::new();
    game.write("mudlib/open/z-last", "last");
    game.start(&[]).stop();
    let is_done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let began = Instant::now();
            while !is_done.load(Ordering::Relaxed) && began.elapsed() < PATIENCE {
                let mut file = File::create(game.path("mudlib/open/restless")).unwrap();
                game.write("mudlib/open/fleeting/file", "");
                (0..300).for_each(|_| file.write_all(&[b'x'; 777]).unwrap());
                fs::remove_dir_all(game.path("mudlib/open/fleeting")).unwrap();
            }
        });
        for _ in 0..8 {
            game.run(&["backup", "mudlib/copy.tar.gz"]).printed();
            shell(&game, "mkdir out; tar xzf mudlib/copy.tar.gz -C out; rm mudlib/copy.tar.gz");
            assert_eq!(game.read("out/mudlib/open/z-last"), "last");
            game.run(&["audit", "--game", "out"]).printed();
            shell(&game, "test -z \"$(find out -name '.*')\"; rm -r out");
        }
        is_done.store(true, Ordering::Relaxed);
    });
}

#[test]
fn a_read_only_game_can_be_audited_listed_and_backed_up() {
    for (is_killed, aftermath) in [(false, ":"), (true, ":"), (true, "rm data/*-shm")] {
        let (game, outside) = (GameFolder::new(), GameFolder::empty());
        let driver = game.start(&[]);
        let mut ann = keeper(&driver);
        ann.ask(KNIFE, "small knife");
        ann.ask("quit", "knife glows");
        driver.signal(if is_killed { libc::SIGKILL } else { libc::SIGTERM });
        driver.finish();
        shell(&game, &format!("{aftermath}; chmod -R a-w ."));
        let run = |args: &[&str]| {
            let mut command = game.command(args);
            // SAFETY: `prctl` is safe between `fork` and `exec`. It fails for all but root, who would
            // otherwise write anywhere.
            #[cfg(target_os = "linux")]
            unsafe {
                const DAC_OVERRIDE: libc::c_ulong = 1;
                command.pre_exec(|| Ok(_ = libc::prctl(libc::PR_CAPBSET_DROP, DAC_OVERRIDE)));
            }
            Finished::run(command)
        };
        run(&["backup", "copy.tar.gz"]).assert_refused(FAILURE, &["cannot write copy.tar.gz"]);
        assert!(run(&["audit"]).printed().contains("SRP 25"));
        assert!(run(&["user", "list"]).printed().contains("ann"));
        run(&["backup", outside.path("copy.tar.gz").to_str().unwrap()]).printed();
        shell(&game, "chmod -R u+w .");
        shell(&outside, "tar xzf copy.tar.gz; chmod -R u+w .");
        assert!(outside.run(&["audit"]).printed().contains("SRP 25"));
    }
}

#[test]
fn a_store_that_goes_missing_is_written_again_before_anything_is_acknowledged() {
    let game = GameFolder::new();
    let mut driver = game.start(&[]);
    let mut ann = keeper(&driver);
    driver.create("bob").ask("quit", "Farewell");
    ann.ask(KNIFE, "small knife");
    for mishap in [
        "mv data moved",
        "rm data/rhaimud.db",
        "rm data/*-wal",
        ": > data/rhaimud.db-wal",
        "dd if=/dev/zero of=data/rhaimud.db-wal bs=32 count=1 conv=notrunc status=none",
        "rm data/*.lock",
    ] {
        shell(&game, mishap);
        ann.ask("save", "knife glows");
        game.run(&[]).assert_refused(FAILURE, &["another driver"]);
        driver.signal(libc::SIGKILL);
        assert_eq!(driver.finish().stderr.contains("written again"), !mishap.ends_with("lock"), "{mishap}");
        assert!(game.run(&["user", "list"]).printed().contains("bob"), "{mishap}");
        driver = game.start(&[]);
        ann = driver.log_in("ann");
        ann.expect("recover a small knife");
    }
    shell(&game, "mv data gone; rm -r gone");
    wait_until(|| game.path("data/rhaimud.db").exists());
    driver.stop();
    assert!(game.run(&["audit"]).printed().contains("SRP 25"));
}

#[test]
fn a_store_that_someone_else_has_put_there_is_left_untouched() {
    let game = GameFolder::new();
    game.run_with_input(&["user", "keeper", "zoe", "--data", "theirs"], "open sesame\n").printed();
    let theirs = fs::read(game.path("theirs/rhaimud.db")).unwrap();
    for restore in [
        "cp theirs/rhaimud.db data/",
        "cp theirs/rhaimud.db new; mv new data/rhaimud.db",
        "mv data old; cp -r theirs data",
    ] {
        let driver = game.start(&[]);
        let mut ann = keeper(&driver);
        ann.ask(KNIFE, "small knife");
        shell(&game, "touch data/*");
        ann.ask("save", "knife glows");
        driver.signal(libc::SIGSTOP);
        shell(&game, restore);
        driver.signal(libc::SIGCONT);
        assert!(!ann.ask("save", "save failed").contains("glows"));
        assert!(driver.stop().stderr.contains("another store is in"));
        assert!(fs::read(game.path("data/rhaimud.db")).unwrap() == theirs, "{restore}");
        assert!(game.run(&["user", "list"]).printed().starts_with("zoe"), "{restore}");
        shell(&game, "mv data/displaced-* ours; rm -r data");
        assert!(game.run(&["audit", "--data", "ours"]).printed().contains("SRP 25"));
        shell(&game, "rm -r ours");
    }
}

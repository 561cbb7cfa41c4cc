//! Each way in which the driver ends, and what players find afterwards.

use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::support::{Client, Driver, GameFolder};

fn take_a_knife(ann: &mut Client) {
    ann.ask("clone /doc/examples/weapon/knife", "small knife");
}

fn with_hang_up(mut command: Command, action: libc::sighandler_t) -> Command {
    // SAFETY: `signal` neither allocates nor locks, and neither action is a handler.
    unsafe {
        command.pre_exec(move || {
            libc::signal(libc::SIGHUP, action);
            Ok(())
        })
    };
    command
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let game = GameFolder::new();
    let driver = Driver::start(with_hang_up(game.command(&[]), libc::SIG_IGN));
    driver.signal(libc::SIGHUP);
    driver.create("ann").ask("save", "Saved");
    driver.stop();
}

#[test]
fn a_signal_quits_everyone_with_their_things_wherever_they_stand() {
    for signal in [libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
        let game = GameFolder::new();
        game.write(
            "mudlib/d/test/moor.rhai",
            r#"inherit "/std/room"; fn create_room() { set_short("Bleak moor"); }"#,
        );
        // Like a terminal that has hung up, a pipe with no reader fails each write.
        let log = std::io::pipe().unwrap().1;
        let driver = Driver::start_logging_to(with_hang_up(game.command(&[]), libc::SIG_DFL), log);
        let mut ann = driver.create("ann");
        take_a_knife(&mut ann);
        ann.ask("goto /d/test/moor", "Bleak moor");
        driver.signal(signal);
        ann.expect("knife glows");
        ann.expect_close();
        assert_eq!(driver.finish().code, Some(0));

        let driver = game.start(&[]);
        driver.log_in("ann").expect("recover a small knife");
    }
}

#[test]
fn shutdown_does_the_same() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    take_a_knife(&mut ann);
    ann.ask("shutdown now", "knife glows");
    ann.expect_close();
    assert_eq!(driver.finish().code, Some(0));

    let driver = game.start(&[]);
    driver.log_in("ann").expect("recover a small knife");
}

#[test]
fn passing_the_memory_limit_ends_even_an_idle_game() {
    let game = GameFolder::new();
    let finished = game.run(&["--set", "limits.memory=1MiB", "--set", "recover.armageddon=0s"]);
    assert_eq!(finished.code, Some(0));
    assert!(finished.stderr.contains("short of memory"), "{finished:?}");
}

#[test]
fn what_has_glowed_survives_a_kill_and_exists_once() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    take_a_knife(&mut ann);
    ann.ask("save", "knife glows");
    take_a_knife(&mut ann);
    drop(driver);

    for _ in 0..2 {
        let driver = game.start(&[]);
        driver.log_in("ann").expect("recover a small knife");
    }
}

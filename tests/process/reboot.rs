//! Reboots into other binaries, with links of every kind open.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use flate2::read::ZlibDecoder;
use serde_json::json;
use tungstenite::{Message, WebSocket};

use crate::support::{Client, Driver, FAILURE, GameFolder, PASSWORD, PATIENCE, binary};
use crate::tls;

const BINARY: &str = "bin/rhaimud";
const KNIFE: &str = "clone /doc/examples/weapon/knife";
const REBOOTED: &str = "The game has rebooted.";
const DO_MCCP2: &[u8] = b"\xff\xfd\x56";
const MCCP2_BEGINS: &[u8] = b"\xff\xfa\x56\xff\xf0";

enum Wire {
    Telnet(TcpStream),
    Compressed(ZlibDecoder<TcpStream>),
    Tls(Box<tls::Stream>),
    Web(Box<WebSocket<tls::Stream>>),
}

struct Player {
    wire: Wire,
    unread: String,
}

impl Player {
    fn create(name: &str, wire: Wire) -> Self {
        let mut player = Self { wire, unread: String::new() };
        [name, PASSWORD, PASSWORD].iter().for_each(|line| player.send(line));
        player.expect("obvious exit");
        player
    }

    fn send(&mut self, line: &str) {
        let bytes = format!("{line}\r\n").into_bytes();
        match &mut self.wire {
            Wire::Telnet(stream) => stream.write_all(&bytes).unwrap(),
            Wire::Compressed(stream) => stream.get_mut().write_all(&bytes).unwrap(),
            Wire::Tls(stream) => stream.write_all(&bytes).unwrap(),
            Wire::Web(socket) => socket.send(Message::text(json!({ "line": line }).to_string())).unwrap(),
        }
    }

    #[track_caller]
    fn expect(&mut self, wanted: &str) {
        let mut bytes = vec![0; 64 << 10];
        while !self.unread.contains(wanted) {
            let count = match &mut self.wire {
                Wire::Telnet(stream) => stream.read(&mut bytes),
                Wire::Compressed(stream) => stream.read(&mut bytes),
                Wire::Tls(stream) => stream.read(&mut bytes),
                Wire::Web(socket) => {
                    self.unread += &socket.read().unwrap().to_string();
                    continue;
                }
            };
            let Ok(count @ 1..) = count else { panic!("no {wanted:?} came after {:?}", self.unread) };
            self.unread += &String::from_utf8_lossy(&bytes[..count]);
        }
        self.unread = self.unread.split_once(wanted).unwrap().1.to_owned();
    }
}

fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn compressed(mut stream: TcpStream) -> Wire {
    stream.write_all(DO_MCCP2).unwrap();
    let (mut plain, mut byte) = (Vec::new(), [0]);
    while !plain.ends_with(MCCP2_BEGINS) {
        stream.read_exact(&mut byte).unwrap();
        plain.extend(byte);
    }
    Wire::Compressed(ZlibDecoder::new(stream))
}

/// Starts the game from a binary that the test can replace.
fn start(game: &GameFolder) -> Driver {
    fs::create_dir_all(game.path("bin")).unwrap();
    if !game.path(BINARY).exists() {
        std::os::unix::fs::symlink(binary(), game.path(BINARY)).unwrap();
    }
    let mut command = Command::new(game.path(BINARY));
    command
        .current_dir(game.path(""))
        .env_remove("RUST_LOG")
        .stdin(Stdio::null())
        .args(game.command(&[]).get_args());
    Driver::start(command)
}

fn install(game: &GameFolder, program: &[u8]) {
    let draft = game.path("bin/draft");
    fs::write(&draft, program).unwrap();
    fs::set_permissions(&draft, fs::Permissions::from_mode(0o755)).unwrap();
    fs::rename(draft, game.path(BINARY)).unwrap();
}

/// Installs one that passes its trial, and runs these commands before its real boot.
fn install_with_prelude(game: &GameFolder, commands: &str) {
    let script = format!(
        "#!/bin/sh\nif [ -e tried ]; then {commands}; fi\ntouch tried\nexec '{}' \"$@\"\n",
        binary().display()
    );
    install(game, script.as_bytes());
}

/// Our binary, but for two texts.
fn second_binary() -> Vec<u8> {
    let mut program = fs::read(binary()).unwrap();
    for text in [REBOOTED, "<!doctype html>"] {
        let at = program.windows(text.len()).position(|window| window == text.as_bytes()).unwrap();
        program[at..at + text.len()].make_ascii_uppercase();
    }
    program
}

fn children(driver: &Driver) -> Vec<PathBuf> {
    let is_child = |process: &PathBuf| {
        let status = fs::read_to_string(process.join("status")).unwrap_or_default();
        status.contains(&format!("\nPPid:\t{}\n", driver.id()))
    };
    fs::read_dir("/proc").unwrap().map(|entry| entry.unwrap().path()).filter(is_child).collect()
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline, "it never came about");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn keeper_after_a_reboot(game: &GameFolder) -> (Driver, Client) {
    let driver = start(game);
    let mut ann = driver.create("ann");
    ann.ask("reboot", REBOOTED);
    (driver, ann)
}

#[test]
fn every_kind_of_link_outlasts_reboots_into_a_second_binary() {
    let identity = tls::identity();
    let game = tls::game_with(&identity);
    fs::create_dir_all(game.path("bin")).unwrap();
    // In a process of its own, since a file that another thread's fork holds open cannot be run.
    assert!(Command::new("cp").arg(binary()).arg(game.path(BINARY)).status().unwrap().success());
    let driver = start(&game);
    let (tls_address, web_address) = (driver.next_address("tls"), driver.next_address("web https:"));
    let secure = |address| tls::connect(address, &identity).unwrap();
    let socket = tungstenite::client(format!("wss://{web_address}/ws"), secure(web_address)).unwrap().0;
    let mut players = [
        ("ann", Wire::Telnet(connect(driver.address()))),
        ("bob", compressed(connect(driver.address()))),
        ("cat", Wire::Tls(secure(tls_address).into())),
        ("dan", Wire::Web(socket.into())),
    ]
    .map(|(name, wire)| Player::create(name, wire));
    for (line, answer) in [(KNIFE, "You clone"), ("south", "obvious exit"), ("wield knife", "You wield")] {
        players[0].send(line);
        players[0].expect(answer);
    }
    install(&game, &second_binary());

    for round in ["first", "second"] {
        assert!(game.run(&["reboot"]).printed().contains("players carried over: 4"));
        for player in &mut players {
            player.expect(&REBOOTED.to_uppercase());
            player.send(&format!("say {round}"));
            player.expect(&format!("You say: {round}"));
        }
        wait_until(|| children(&driver).len() == 1);
    }
    players[0].send(r#"eval `${file_name(environment(this_player()))} ${present("knife", this_player()).query_wielded() != ()}`"#);
    players[0].expect("/d/village/green true");
    let page = tls::exchange(web_address, &identity, "GET / HTTP/1.0\r\n\r\n").unwrap();
    assert!(page.contains("<!DOCTYPE HTML>"), "{page}");
    driver.create("eve").expect("Welcome, Eve");
    driver.stop();
    game.run(&["audit"]).printed();
}

#[test]
fn lines_typed_meanwhile_run_afterwards_unless_their_question_is_gone() {
    let game = GameFolder::new();
    let (driver, mut ann) = keeper_after_a_reboot(&game);
    let mut guest = driver.connect();
    guest.ask("ann", "Password:");
    install_with_prelude(&game, "touch booting; for n in $(seq 6000); do [ -e go ] || sleep 0.01; done");
    ann.send("reboot");
    wait_until(|| game.path("booting").exists());
    ["say one", "say two"].iter().for_each(|line| ann.send(line));
    ["sesame", "sesame"].iter().for_each(|line| guest.send(line));
    let mut bob = driver.create("bob");
    game.write("go", "");
    [REBOOTED, "You say: one", "You say: two"].iter().for_each(|text| drop(ann.expect(text)));
    bob.expect("Welcome, Bob");
    let read = guest.expect("was dropped. What is your name?");
    assert!(!read.contains("Sesame") && !guest.hides_typing(), "{read}");
    guest.ask("cat", "Cat is new here.");
}

#[test]
fn a_failed_trial_disturbs_nobody_and_says_why() {
    let game = GameFolder::new();
    let driver = start(&game);
    let mut ann = driver.create("ann");
    ann.expect("obvious exit");
    let refuses = |words: &str| {
        let refusal = game.run(&["reboot"]);
        assert!(refusal.code == Some(FAILURE) && refusal.stderr.contains(words), "{refusal:?}");
    };
    game.write("rhaimud.toml", "limits.stepz = 1");
    refuses("unknown setting");
    game.write("rhaimud.toml", "");
    install(&game, b"#!/bin/sh\necho 'an older release' >&2\n");
    refuses("an older release");
    fs::remove_file(game.path(BINARY)).unwrap();
    refuses("cannot start");
    let read = ann.ask("say on we go", "You say: on we go");
    assert!(!read.contains("Armageddon"), "{read}");
    driver.stop();
    game.run(&["reboot"]).assert_refused(FAILURE, &["no game"]);
}

#[test]
fn the_trial_writes_nothing() {
    let game = GameFolder::new();
    let driver = start(&game);
    driver.create("ann").expect("obvious exit");
    let master = game.read("mudlib/secure/master.rhai");
    let boot = "protected fn boot() {";
    game.write_by_rename(
        "mudlib/secure/master.rhai",
        &master.replace(boot, &format!(r#"{boot} write_file("/open/boots", "once\n");"#)),
    );
    game.run(&["reboot"]).printed();
    driver.stop();
    assert_eq!(game.read("mudlib/open/boots"), "once\n");
}

#[test]
fn the_first_driver_takes_over_if_the_real_boot_fails() {
    let game = GameFolder::new();
    let (driver, mut ann) = keeper_after_a_reboot(&game);
    ann.ask(KNIFE, "You clone");
    install_with_prelude(&game, "echo 'limits.stepz = 1' > rhaimud.toml");
    game.run(&["reboot"]).assert_refused(FAILURE, &["did not boot", "unknown setting"]);
    ann.expect("goes on with the old one");
    ann.ask("inventory", "knife");
    game.write("rhaimud.toml", "");
    install_with_prelude(&game, "true");
    ann.ask("reboot", REBOOTED);
    ann.ask("inventory", "knife");
    driver.stop();
}

#[test]
fn sigterm_after_a_reboot_stores_everything() {
    let game = GameFolder::new();
    let (driver, mut ann) = keeper_after_a_reboot(&game);
    ann.ask(KNIFE, "You clone");
    assert!(driver.stop().stderr.contains("The driver was told to stop."));
    ann.expect("Farewell, Ann.");
    ann.expect_close();
    start(&game).log_in("ann").expect("You recover a");
}

#[test]
fn killing_the_first_process_is_a_crash_that_frees_the_ports_and_the_store() {
    let game = GameFolder::new();
    let (driver, mut ann) = keeper_after_a_reboot(&game);
    // A login does not wait for its commit, and only that one tells the store that she is in the game.
    ann.ask("save", "Saved");
    ann.ask(KNIFE, "You clone");
    let telnet = format!("net.telnet={}", driver.address());
    drop(driver);
    let driver = game.start(&["--set", &telnet]);
    let read = driver.log_in("ann").ask("say done", "You say: done");
    assert!(read.contains("The game crashed") && !read.contains("knife"), "{read}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_stopped_game_does_not_outlive_the_first_process() {
    let game = GameFolder::new();
    let (driver, _ann) = keeper_after_a_reboot(&game);
    signal_the_child(&driver, libc::SIGSTOP);
    drop(driver);
    game.start(&[]).log_in("ann").ask("say done", "You say: done");
}

fn signal_the_child(driver: &Driver, signal: libc::c_int) {
    let [child] = &children(driver)[..] else { panic!("there should be one child") };
    let id = child.file_name().unwrap().to_str().unwrap().parse().unwrap();
    // SAFETY: `kill` touches no memory, and the id is that of our driver's child, which runs.
    assert_eq!(unsafe { libc::kill(id, signal) }, 0);
}

#[test]
fn a_game_that_crashes_takes_the_first_process_with_it() {
    let game = GameFolder::new();
    let (driver, ann) = keeper_after_a_reboot(&game);
    signal_the_child(&driver, libc::SIGKILL);
    ann.expect_close();
    let finished = driver.finish();
    assert!(
        finished.code == Some(FAILURE) && finished.stderr.contains("the game has crashed"),
        "{finished:?}"
    );
}

//! A copy of the starter game, with the benchmark's area and accounts that are cheap to log in to.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use argon2::password_hash::PasswordHasher;
use argon2::{Argon2, Params};
use tempfile::TempDir;

use super::{Client, Driver, PASSWORD, Player};

/// Players wait in the inn until this many are seated together, so that few see each other arrive.
const PARTY: usize = 20;

pub struct Game(TempDir);

impl Game {
    /// Ann is its keeper.
    pub fn new() -> Self {
        let game = Self(TempDir::new().unwrap());
        copy_tree(Path::new("mudlib"), &game.path("mudlib"));
        copy_tree(Path::new("std"), &game.path("std"));
        copy_tree(Path::new("tests/bench/starter"), &game.path(""));
        let driver = game.start();
        let mut ann = Client::connect(&driver.peer);
        ann.ask(&format!("ann\r\n{PASSWORD}\r\n{PASSWORD}"), "Welcome, Ann");
        ann.ask("quit", "Farewell");
        game
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn start(&self) -> Driver {
        Driver::start(self.0.path(), &self.path("data"))
    }

    pub fn start_with_keeper(&self) -> (Driver, Client) {
        let driver = self.start();
        let mut ann = Client::connect(&driver.peer);
        ann.ask(&format!("ann\r\n{PASSWORD}"), "Ann");
        ann.call("usher", "seclude(this_player())");
        (driver, ann)
    }

    pub fn store(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("data/rhaimud.db")).unwrap()
    }

    /// Real hashes would take minutes to verify for 10,000 logins.
    pub fn add_accounts(&self, count: usize) {
        let cheap = Argon2::from(Params::new(Params::MIN_M_COST, 1, 1, None).unwrap());
        let hash = cheap.hash_password(PASSWORD.as_bytes()).unwrap().to_string();
        let mut store = self.store();
        let batch = store.transaction().unwrap();
        for name in (0..count).map(Player::name) {
            let insert = "INSERT INTO accounts (name, password_hash, rank, created_at) VALUES (?, ?, 0, 0)";
            batch.execute(insert, [&name, &hash]).unwrap();
        }
        batch.commit().unwrap();
    }

    /// Logs players in, and puts them in rooms of that size.
    pub async fn seat(driver: &Driver, keeper: &mut Client, count: usize, room_size: usize) -> Vec<Player> {
        let mut players = Vec::new();
        for number in 0..count {
            players.push(Player::log_in(driver.peer.port, number).await);
            if players.len().is_multiple_of(PARTY) || players.len() == count {
                keeper.call("usher", &format!("seat_arrivals({room_size})"));
            }
        }
        players
    }

    pub fn audit(&self) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rhaimud"));
        let output = command.arg("audit").current_dir(self.0.path()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

fn copy_tree(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_tree(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

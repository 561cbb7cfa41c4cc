//! A copy of the starter game that a test may edit.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::driver::{Driver, Finished};

pub struct GameFolder {
    _root: TempDir,
    current: PathBuf,
}

impl GameFolder {
    pub fn new() -> Self {
        let folder = Self::empty();
        for part in ["mudlib", "std", "examples"] {
            copy_tree(&project().join(part), &folder.path(part));
        }
        folder
    }

    /// A folder with no game in it.
    pub fn empty() -> Self {
        let root = TempDir::new().unwrap();
        Self { current: root.path().to_owned(), _root: root }
    }

    /// What `rhaimud init` makes.
    pub fn made_by_init() -> Self {
        let folder = Self::empty();
        folder.run(&["init", "."]).printed();
        folder
    }

    /// Goes into a folder, as `cd` does.
    pub fn enter(&mut self, folder: &str) {
        self.current.push(folder);
    }

    /// The starter game with a folder of `tests/fixtures` laid over its mudlib.
    pub fn with_fixture(name: &str) -> Self {
        let folder = Self::new();
        copy_tree(&project().join("tests/fixtures").join(name), &folder.path("mudlib"));
        folder
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.current.join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Saves as Vim and many other editors do.
    pub fn write_by_rename(&self, file: &str, text: &str) {
        let draft = format!("{file}.draft");
        self.write(&draft, text);
        fs::rename(self.path(&draft), self.path(file)).unwrap();
    }

    /// Starts the game on a free port, and waits until it is ready.
    pub fn start(&self, args: &[&str]) -> Driver {
        Driver::start(self.command(args))
    }

    /// Runs a command that is expected to end by itself.
    pub fn run(&self, args: &[&str]) -> Finished {
        Finished::run(self.command(args))
    }

    /// The same, with that text on its standard input.
    pub fn run_with_input(&self, args: &[&str], input: &str) -> Finished {
        self.write("input.txt", input);
        let mut command = self.command(args);
        command.stdin(fs::File::open(self.path("input.txt")).unwrap());
        Finished::run(command)
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(binary());
        command.current_dir(&self.current).env_remove("RUST_LOG").stdin(Stdio::null()).args(args);
        // Even a run that should be refused must never take a real game's port.
        for key in ["net.telnet", "net.web"] {
            if args.first() != Some(&"init") && !args.iter().any(|arg| arg.starts_with(key)) {
                command.args(["--set", &format!("{key}=127.0.0.1:0")]);
            }
        }
        command
    }
}

// Both are read at run time if set, so that a long run can use copies that no build disturbs.
pub fn project() -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into()).into()
}

pub fn binary() -> PathBuf {
    std::env::var_os("CARGO_BIN_EXE_rhaimud").unwrap_or_else(|| env!("CARGO_BIN_EXE_rhaimud").into()).into()
}

pub fn copy_tree(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_tree(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

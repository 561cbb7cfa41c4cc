//! The command line: reads options and settings, and wires the other parts together.

mod audit;
mod backup;
mod check;
mod console;
mod eval;
mod fork;
mod init;
mod man;
mod printer;
mod reboot;
mod repeats;
mod test;
mod upgrade;
mod user;

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use self::console::Console;
use crate::files::{Files, game_above};
use crate::relay;
use crate::script::on_game_stack;
use crate::settings::{Settings, SettingsError};
use crate::testing::Setup;
use crate::text::printable;

const WRONG_USAGE: u8 = 2;

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

/// A failure of which the command has already said all.
#[derive(Debug, thiserror::Error)]
#[error("faults were found")]
struct Reported;

/// An LPC-style MUD gamedriver whose objects are Rhai scripts.
#[derive(Parser)]
#[command(version)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Run the game (the default)
    Run(Options),
    /// Make a new game folder; no file is overwritten
    Init {
        /// The folder, which need not exist yet
        dir: PathBuf,
        /// What the game begins with
        #[arg(long, value_enum, default_value_t)]
        world: init::World,
        /// Make a game where things stay: no time limit, rent or robber
        #[arg(long)]
        permanent: bool,
    },
    /// Copy a built-in file into the game, to edit it
    Fork {
        /// The file, as in the game or as on disk
        path: PathBuf,
        /// Leave the game's copy as it is, and note that it has caught up with the built-in file
        #[arg(long)]
        merged: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Use the built-in commands, help and master, and show what has changed under edited copies
    Upgrade {
        /// Say what would be done, and change nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Play transcripts, each case in a throw-away game
    Test {
        /// Transcripts, or folders of .txt files [default: tests/ in the game folder]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Replace each wrong answer in its file by what the game said
        #[arg(long)]
        rewrite: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Show the manual: a page, a function, a class or a setting
    Man {
        /// What to show or to search for [default: the contents]
        topic: Vec<String>,
        /// List the topics that have these words
        #[arg(short, long, requires = "topic")]
        keyword: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Run Rhai in a throw-away world and print the result
    Eval {
        /// Statements, which may be mixed with `inherit`, `import` and `fn`
        #[arg(allow_hyphen_values = true)]
        code: String,
        #[command(flatten)]
        options: Options,
    },
    /// Load scripts in a throw-away world and report their faults
    Check {
        /// Files or folders, as on disk or as in the game [default: all scripts of the game folder]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Fail on a warning too
        #[arg(long)]
        strict: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Serve an editor over the Language Server Protocol, on standard input and output
    Lsp {
        /// Accepted because many editors pass it
        #[arg(long, hide = true)]
        stdio: bool,
        #[command(flatten)]
        options: Options,
    },
    /// List, show, rank, rename, delete or restore characters, or set a password; running or not
    User {
        #[command(subcommand)]
        action: user::Action,
    },
    /// Have the running game go on with the binary that is now on disk; everyone stays connected
    Reboot {
        /// The countdown, such as 30s or 5m
        #[arg(long, value_name = "TIME", default_value = "0s", value_parser = crate::settings::duration)]
        after: Duration,
        /// What the players are told
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
        #[command(flatten)]
        options: Options,
    },
    /// How a running driver starts the one that follows it
    #[command(hide = true)]
    Relayed {
        #[arg(id = "protocol")]
        version: String,
        #[command(flatten)]
        options: Options,
    },
    /// Check the books of the store, running or not
    Audit(Options),
    /// Copy the store, the scripts and the settings of a game, running or not, into one .tar.gz
    Backup {
        /// The file to write, which must not exist yet
        file: PathBuf,
        #[command(flatten)]
        options: Options,
    },
}

// Not clap's global options, where a `--set` after the command would discard those before it.
#[derive(Args, Clone, Default)]
struct Options {
    /// The game folder, which holds mudlib/ [default: .]
    #[arg(long, value_name = "DIR")]
    game: Option<PathBuf>,
    /// Where the store is kept [default: data/ in the game folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Override a setting of rhaimud.toml; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl Options {
    fn then(self, later: Self) -> Self {
        Self {
            game: later.game.or(self.game),
            data: later.data.or(self.data),
            set: [self.set, later.set].concat(),
        }
    }

    /// For the commands that a wizard runs from wherever the scripts are.
    fn looking_upward(mut self) -> Self {
        if self.game.is_none() && !self.game().join("mudlib").exists() {
            self.game = std::env::current_dir().ok().and_then(|here| Some(game_above(&here)?.to_owned()));
        }
        self
    }

    fn game(&self) -> &Path {
        self.game.as_deref().unwrap_or(Path::new("."))
    }

    fn data(&self) -> PathBuf {
        self.data.clone().unwrap_or_else(|| self.game().join("data"))
    }

    fn open(&self) -> Result<(Settings, Files), Box<dyn Error + Send + Sync>> {
        self.open_with(None)
    }

    fn open_with(
        &self,
        settings: Option<Settings>,
    ) -> Result<(Settings, Files), Box<dyn Error + Send + Sync>> {
        let files = Files::open(self.game(), Some(&self.data()))?;
        Ok((settings.map_or_else(|| Settings::load(self.game(), &self.set), Ok)?, files))
    }

    /// As they would be written on a command line.
    fn arguments(&self) -> Vec<OsString> {
        let named = |flag: &str, value: &OsStr| OsString::from_iter([flag.as_ref(), value]);
        let folders = [named("--game=", self.game().as_ref()), named("--data=", self.data().as_ref())];
        folders.into_iter().chain(self.set.iter().map(|setting| named("--set=", setting.as_ref()))).collect()
    }
}

/// Runs the `rhaimud` command with this process's arguments.
pub fn main() -> ExitCode {
    survive_file_size_limit();
    let CommandLine { command, options } = CommandLine::parse();
    let console = Console::open();
    let outcome = on_game_stack(|| -> Outcome {
        match command.unwrap_or(Command::Run(Options::default())) {
            Command::Run(later) => {
                let options = options.then(later);
                let open = |settings| options.open_with(settings);
                relay::serve(&open, options.data(), options.arguments(), console::announce)
            }
            Command::Relayed { version, options: later } => {
                let options = options.then(later);
                relay::run_as_child(&version, &|settings| options.open_with(settings), &options.data())
            }
            Command::Reboot { after, reason, options: later } => {
                reboot::run(&options.then(later).data(), after, reason.unwrap_or_default())
            }
            Command::Init { dir, world, permanent } => init::run(&dir, world, permanent),
            Command::Fork { path, merged, options: later } => {
                let (_, files) = options.then(later).looking_upward().open()?;
                fork::run(&files, &path, merged)
            }
            Command::Upgrade { dry_run, options: later } => {
                let options = options.then(later);
                let (settings, files) = options.open()?;
                upgrade::run(&settings, &files, options.game(), &options.data(), dry_run)
            }
            Command::Test { paths, rewrite, options: later } => {
                let options = options.then(later).looking_upward();
                let (settings, files) = options.open()?;
                test::run(&Setup { folder: options.game().to_owned(), files, settings }, &paths, rewrite)
            }
            Command::Man { topic, keyword, options: later } => {
                let options = options.then(later).looking_upward();
                let has_game = options.game.is_some() || options.game().join("mudlib").exists();
                let files = if has_game {
                    Files::open(options.game(), Some(&options.data()))?
                } else {
                    Files::built_in()
                };
                man::run(&files, &topic, keyword)
            }
            Command::Eval { code, options: later } => {
                let (settings, files) = options.then(later).looking_upward().open()?;
                eval::run(settings, files, &code)
            }
            Command::Check { paths, strict, options: later } => {
                let options = options.then(later).looking_upward();
                let (settings, files) = options.open()?;
                check::run(settings, files, &paths, &options.data(), strict)
            }
            Command::Lsp { options: later, .. } => {
                let options = options.then(later);
                crate::lsp::serve(&|game| {
                    Options { game: Some(game.into()), ..Options::default() }.then(options.clone()).open()
                })
            }
            Command::User { action } => user::run(options, action),
            Command::Audit(later) => {
                let options = options.then(later);
                audit::run(&options.data(), options.open().ok())
            }
            Command::Backup { file, options: later } => {
                let options = options.then(later);
                options.open()?;
                backup::run(options.game(), &options.data(), &file)
            }
        }
    });
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.is::<Reported>() {
        return ExitCode::FAILURE;
    }
    let message = error.to_string();
    console.complain(format!("error: {}", printable(message.strip_prefix("error: ").unwrap_or(&message))));
    if error.is::<SettingsError>() { WRONG_USAGE.into() } else { ExitCode::FAILURE }
}

/// A write past `ulimit -f` then fails as on a full disk, where the signal would kill the process.
fn survive_file_size_limit() {
    // SAFETY: ignoring a signal installs no handler.
    #[cfg(unix)]
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

//! `rhaimud user`: looks at characters and changes them, whether or not the game is running.

use std::error::Error;
use std::io::{self, IsTerminal, Write as _};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};

use super::printer::Printer;
use super::{Options, Outcome, backup};
use crate::access::{self, Effort, Job, Rank};
use crate::control::{self, Request};
use crate::files::Files;
use crate::game::answer_while_stopped;
use crate::settings::Settings;
use crate::store::{Snapshot, Store, StoreError};

/// For a moment, as a game starts or stops, it has the store and does not listen.
const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(50);

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Subcommand)]
pub(super) enum Action {
    /// List the characters and their ranks
    List(Options),
    /// Show a character's rank, last login, things and balance
    Show(Who),
    /// Set a character's rank
    Rank {
        #[command(flatten)]
        who: Who,
        #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(Rank::ALL.map(Rank::name)).map(rank_named))]
        rank: Rank,
    },
    /// Set a character's password, which is asked for or read from standard input
    Password(Who),
    /// Make a character a keeper; one that does not exist is made, with a password as above
    Keeper(Who),
    /// Give a character another name, with all that is theirs
    Rename {
        #[command(flatten)]
        who: Who,
        /// A name that nobody has
        new: String,
    },
    /// Erase a character, with all that is theirs
    Delete(Who),
    /// Restore an absent character, with bank and lockers; this can double what they have since given away
    Restore {
        #[command(flatten)]
        who: Who,
        /// A file that `rhaimud backup` or the game has written
        #[arg(long, value_name = "BACKUP")]
        from: PathBuf,
    },
}

#[derive(Args)]
pub(super) struct Who {
    /// The character's name
    name: String,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run(earlier: Options, action: Action) -> Outcome {
    let who = match &action {
        Action::List(later) => return list(&earlier.then(later.clone()).data()),
        Action::Show(who) | Action::Password(who) | Action::Keeper(who) | Action::Delete(who) => who,
        Action::Rank { who, .. } | Action::Rename { who, .. } | Action::Restore { who, .. } => who,
    };
    let (name, options) = (who.name.to_lowercase(), earlier.then(who.options.clone()));
    access::check_name(&name)?;
    // So that a mistyped folder is not given a new store.
    let (settings, files) = options.open()?;
    let data = options.data();
    let request = match action {
        Action::Keeper(_) => {
            let hash = if exists(&data, &name)? { None } else { Some(new_hash(&name)?) };
            Request::Rank { name, rank: Rank::Keeper.number(), hash }
        }
        Action::Password(_) if exists(&data, &name)? => Request::Password { hash: new_hash(&name)?, name },
        Action::Password(_) => {
            let folder = data.display();
            return Err(
                format!("there is no character called {name} in {folder}; see `rhaimud user list`").into()
            );
        }
        Action::List(_) | Action::Show(_) => Request::Show { name },
        Action::Rank { rank, .. } => Request::Rank { name, rank: rank.number(), hash: None },
        Action::Rename { new, .. } => Request::Rename { name, new: new.to_lowercase() },
        Action::Delete(_) => confirm_deletion(&name).map(|()| Request::Delete { name })?,
        Action::Restore { from, .. } => {
            let character = backup::read_store(&from)?.character(&name)?;
            let character =
                character.ok_or_else(|| format!("{} has no character called {name}", from.display()))?;
            Request::Restore { name, character }
        }
    };
    Ok(writeln!(Printer, "{}", ask(settings, files, &data, request)?)?)
}

fn ask(settings: Settings, files: Files, data: &Path, request: Request) -> Fallible<String> {
    let give_up = Instant::now() + PATIENCE;
    let opened = loop {
        if let Some(answer) = control::ask(data, &request)? {
            return Ok(answer);
        }
        match request {
            Request::Show { .. } => break (None, Snapshot::take(data)?.contents()?),
            Request::Rank { hash: Some(_), .. } => {}
            _ => drop(Snapshot::take(data)?),
        }
        match Store::open(data) {
            Ok((store, contents)) => break (Some(store), contents),
            Err(StoreError::InUse(_)) if Instant::now() < give_up => std::thread::sleep(PAUSE),
            Err(StoreError::InUse(_)) => {
                return Err(
                    "the game is running, but cannot be reached, so nothing was changed; stop it first"
                        .into(),
                );
            }
            Err(error) => return Err(error.into()),
        }
    };
    answer_while_stopped(settings, files, opened, request)
}

fn exists(data: &Path, name: &str) -> Result<bool, StoreError> {
    match Snapshot::take(data) {
        Err(StoreError::Absent(_)) => Ok(false),
        snapshot => Ok(snapshot?.contents()?.accounts.contains_key(name)),
    }
}

fn confirm_deletion(name: &str) -> Outcome {
    if io::stdin().is_terminal() {
        write!(io::stderr(), "This erases {name} and all that is theirs. Type the name again to go on: ")?;
        if !io::stdin().lines().next().transpose()?.is_some_and(|line| line.trim().eq_ignore_ascii_case(name))
        {
            return Err("that is not the name, so nothing was changed".into());
        }
    }
    Ok(())
}

fn list(data: &Path) -> Outcome {
    let mut accounts: Vec<_> = Snapshot::take(data)?.contents()?.accounts.into_iter().collect();
    tiny_sort::stable::sort_by(&mut accounts, |a, b| (b.1.rank, &a.0).cmp(&(a.1.rank, &b.0)));
    let mut out = Printer;
    for (name, account) in accounts {
        writeln!(out, "{name:16} {}", Rank::from_number(account.rank).map_or("unknown", Rank::name))?;
    }
    Ok(())
}

fn rank_named(name: String) -> Rank {
    let named = Rank::ALL.into_iter().find(|rank| rank.name().eq_ignore_ascii_case(&name));
    named.expect("clap has checked the name")
}

/// Never from an argument, which the shell's history and `ps` would show.
fn new_hash(name: &str) -> Fallible<String> {
    let password = if io::stdin().is_terminal() {
        let password = rpassword::prompt_password(format!("New password for {name}: "))?;
        if rpassword::prompt_password("The password again: ")? != password {
            return Err("the two passwords do not match".into());
        }
        password
    } else {
        let line = io::stdin().lines().next().ok_or("standard input holds no password")??;
        line.trim_start_matches('\u{feff}').to_owned()
    };
    access::check_password(&password)?;
    match (Job::Hash { password }).run(Effort::Full) {
        access::Outcome::Hashed(hash) => Ok(hash),
        other => Err(format!("the password could not be hashed: {other:?}").into()),
    }
}

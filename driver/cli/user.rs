//! `rhaimud user`: lists the characters, and sets a rank or a password while the game is stopped.

use std::error::Error;
use std::io::{self, IsTerminal, Write as _};
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};

use super::{Options, Outcome, old_master};
use crate::access::{self, Effort, Job, Rank};
use crate::game::Clock;
use crate::store::{Account, Commit, Report, Snapshot, Store, StoreError, Write};

#[derive(Subcommand)]
pub(super) enum Action {
    /// List the characters and their ranks; the game may be running
    List(Options),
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
}

#[derive(Args)]
pub(super) struct Who {
    /// The character's name
    name: String,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run(earlier: Options, action: Action) -> Outcome {
    let (who, rank, may_create) = match action {
        Action::List(later) => return list(&earlier.then(later).data()),
        Action::Rank { who, rank } => (who, Some(rank), false),
        Action::Password(who) => (who, None, false),
        Action::Keeper(who) => (who, Some(Rank::Keeper), true),
    };
    let (name, options) = (who.name.to_lowercase(), earlier.then(who.options));
    access::check_name(&name)?;
    // So that a mistyped folder is not given a new store.
    let (settings, files) = options.open()?;
    if !may_create {
        Snapshot::take(&options.data())?;
    }
    let (store, mut contents) = Store::open(&options.data()).map_err(explain)?;
    let mut account = match contents.accounts.remove(&name) {
        Some(account) => account,
        None if may_create => {
            Account { password_hash: new_hash(&name)?, rank: 0, created_at: Clock::start().now().wall }
        }
        None => return Err(format!("there is no character called {name}; see `rhaimud user list`").into()),
    };
    match rank {
        Some(rank) => account.rank = rank.number(),
        None => account.password_hash = new_hash(&name)?,
    }
    let mut writes = vec![Write::Account(name.clone(), account.clone())];
    if let Some(rank) = rank {
        contents.accounts.insert(name.clone(), account);
        match old_master::fit_domain(settings, files, contents, &name, rank) {
            Ok(save_file) => writes.extend(save_file),
            Err(error) => log::warn!("the master could not be asked about the domain of {name}\n{error}"),
        }
    }
    commit(store, writes)?;
    let change =
        rank.map_or("has a new password".to_owned(), |rank| format!("now has the rank of {}", rank.name()));
    Ok(writeln!(io::stdout(), "{name} {change}.")?)
}

fn list(data: &Path) -> Outcome {
    let mut accounts: Vec<_> = Snapshot::take(data)?.contents()?.accounts.into_iter().collect();
    accounts.sort_unstable_by(|a, b| (b.1.rank, &a.0).cmp(&(a.1.rank, &b.0)));
    let mut out = io::stdout().lock();
    for (name, account) in accounts {
        writeln!(out, "{name:16} {}", Rank::from_number(account.rank).map_or("unknown", Rank::name))?;
    }
    Ok(())
}

fn rank_named(name: String) -> Rank {
    let named = Rank::ALL.into_iter().find(|rank| rank.name().eq_ignore_ascii_case(&name));
    named.expect("clap has checked the name")
}

fn explain(error: StoreError) -> String {
    match error {
        StoreError::InUse(_) => {
            "the game is running, so nothing was changed; stop it first, or in the game use `promote` or `password`"
                .to_owned()
        }
        other => other.to_string(),
    }
}

/// Never from an argument, which the shell's history and `ps` would show.
fn new_hash(name: &str) -> Result<String, Box<dyn Error + Send + Sync>> {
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

fn commit(store: Store, writes: Vec<Write>) -> Outcome {
    let (sender, reports) = crossbeam_channel::unbounded();
    let writer = store.spawn(move |report| drop(sender.send(report)));
    writer.send(Commit { number: 1, writes });
    writer.finish();
    match reports.iter().last() {
        Some(Report::Landed(_)) => Ok(()),
        Some(Report::Failed(_, cause)) => Err(format!("the store could not be written: {cause}").into()),
        _ => Err("the store could not be written".into()),
    }
}

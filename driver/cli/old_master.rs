//! The first release's master fits a wizard's domain to their rank only in `promote`, where later
//! ones do it at boot too. So `rhaimud user rank` has such a master do it, in a throw-away world.

use std::error::Error;

use rhai::Dynamic;

use crate::access::Rank;
use crate::files::Files;
use crate::game::{Clock, Game, random_seed};
use crate::script::{Actor, Fallible, Host, MASTER, Name};
use crate::settings::Settings;
use crate::store::{Contents, Write};

/// The master's save file, if it has changed. `stored` already has the new rank.
pub fn fit_domain(
    settings: Settings,
    files: Files,
    stored: Contents,
    name: &str,
    rank: Rank,
) -> Result<Option<Write>, Box<dyn Error + Send + Sync>> {
    if rank >= Rank::Arch {
        return Ok(None);
    }
    let now = Clock::start().now();
    let mut game = Game::new(settings, files, stored, now, random_seed())?;
    let host = game.host().clone();
    if !host.task(Actor::default(), || ask_master(&host, name, rank))? {
        return Ok(None);
    }
    // Any turn ends with the commit that the task asked for.
    game.evaluate("", now)?;
    let writes = game.outbox.commits.drain(..).flat_map(|commit| commit.writes);
    Ok(writes.filter(|write| matches!(write, Write::SaveFile(path, ..) if path == MASTER)).last())
}

/// Whether there was anything to do.
fn ask_master(host: &Host, name: &str, rank: Rank) -> Fallible<bool> {
    let master = host.master()?;
    let has = |function| host.has_hook(&master, Name::of(function));
    let call = |function, args: &mut [Dynamic]| host.hook(&master, Name::of(function), args);
    if !has("fit_home_to_rank") || has("fit_areas_to_rank") {
        return Ok(false);
    }
    let domain = call("query_domain", &mut [name.into()])?;
    if domain.is_unit() {
        return Ok(false);
    }
    let _ = match rank {
        Rank::Mortal => call("set_domain", &mut [name.into(), Dynamic::UNIT])?,
        _ => call("grant", &mut [domain, Dynamic::from_map(Default::default())])?,
    };
    call("record", &mut [format!("the shell changed the rank of {name}").into()]).map(|_| true)
}

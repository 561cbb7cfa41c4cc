//! The things of a player who is kept away, and so cannot be asked to come back in time.

use std::time::Duration;

use super::Recovery;
use crate::script::{Answer, Fallible, Host, hooks};
use crate::store::{Header, Write, is_place};
use crate::world::{Effect, Obj, World};

/// A hundred years.
const LONGEST: i64 = 100 * 365 * 86_400;

impl Recovery {
    /// For how long the master wants the things of a player who quits now to be kept safe, if it does.
    pub(super) fn safekeeping_for(&self, host: &Host, player: &Obj) -> Fallible<Option<Duration>> {
        let hook = host.edition.key_for_library(hooks::SAFEKEEPING);
        let answer =
            host.calls.inquire(&host.rights.master()?, hook, &mut [player.clone().into_dynamic()])?;
        let answer = answer.map_err(|report| host.tasks.notice(log::Level::Error, report)).ok();
        let seconds = answer.and_then(|it| it.as_int().or(it.as_float().map(|float| float as i64)).ok());
        Ok(seconds.map(|seconds| Duration::from_secs(seconds.clamp(0, LONGEST).cast_unsigned())))
    }

    /// Rent and the Maximum Date count from the end of the time, and there is no other deadline.
    pub fn safekeep(&self, world: &World, name: &str, time: Duration) {
        let header = self.vault.record(name).map(|record| record.header);
        let Some(header) = header.filter(|it| it.recover_until.is_some() && !is_place(name)) else { return };
        let saved_at = self.vault.date() + time.as_secs().cast_signed();
        let maximum_date = saved_at + self.settings.recover.maximum.as_secs().cast_signed();
        let header = Header { saved_at, maximum_date, recover_until: Some(maximum_date), ..header };
        self.vault.queue_in_task(world, Write::Header(name.to_owned(), header));
        world.emit(Effect::Commit);
    }
}

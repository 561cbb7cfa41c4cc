//! The consistent cut: every player who has changed, as they all stand at one instant.

use rhai::ImmutableString;

use super::Recovery;
use crate::script::{Fallible, Host};
use crate::store::{Entry, Header, Kind, Packed, Record};
use crate::world::{Flag, Obj};

impl Recovery {
    /// Rewrites the record of each changed player. The savers' recoverable things become covered
    /// where recover is possible; for each saver, those that glow come back.
    pub fn cut(&self, host: &Host, savers: &[Obj]) -> Fallible<Vec<Vec<Obj>>> {
        let mut changed = self.changed.borrow().clone();
        let mut glowing = Vec::new();
        for saver in savers {
            host.renew_budget();
            saver.account().map(|name| changed.remove(&name));
            glowing.push(self.snapshot(host, saver, self.is_possible(host, saver)?)?);
        }
        for player in changed.iter().filter_map(|name| host.world.player(name)) {
            self.snapshot(host, &player, false)?;
        }
        self.changed.borrow_mut().clear();
        Ok(glowing)
    }

    fn snapshot(&self, host: &Host, player: &Obj, covers: bool) -> Fallible<Vec<Obj>> {
        let Some(name) = player.account() else { return Ok(Vec::new()) };
        let belongings = self.belongings(host, player, |thing| covers || thing.is(Flag::Covered))?;
        let mut entries = Vec::new();
        for judged in &belongings {
            if judged.entry.kind == Kind::Recover {
                host.world.set_flag(&judged.thing, Flag::Covered, true);
            }
            judged.thing.last_entry.replace(Some(Box::new(judged.entry.clone())));
            // The things are still in the world, so the record holds none of their resources.
            entries.push(Entry { resources: 0, ..judged.entry.clone() });
        }
        self.store(host, &name, player, entries, None)?;
        Ok(belongings
            .into_iter()
            .filter(|judged| covers && judged.glows())
            .map(|judged| judged.thing)
            .collect())
    }

    /// Writes a player's record, adding the entries that wait.
    pub(super) fn store(
        &self,
        host: &Host,
        name: &ImmutableString,
        player: &Obj,
        mut entries: Vec<Entry>,
        recover_until: Option<i64>,
    ) -> Fallible<()> {
        entries.extend(self.waiting.borrow().get(name).into_iter().flatten().cloned());
        let total =
            |kind| entries.iter().filter(|entry| entry.kind == kind).map(|entry| entry.resources).sum();
        let now = host.world.now.get().wall;
        let header = Header {
            saved_at: now,
            maximum_date: now + self.settings.recover.maximum.as_secs() as i64,
            recover_until,
            recoverable: total(Kind::Recover),
            auto_loading: total(Kind::AutoLoad),
            loss: None,
        };
        host.renew_budget();
        let variables = match host.as_bystander(|| host.export_variables(player))? {
            Ok(variables) => Packed::new(&variables),
            // One player's runaway variable must not stop everyone's commit.
            Err(report) => {
                host.notice(log::Level::Error, format!("{name} keeps their last stored variables: {report}"));
                self.vault.record(name).map_or_else(|| Packed::new(&Vec::new()), |record| record.variables)
            }
        };
        self.vault.put_record(
            &host.world,
            name,
            Record { header, entries: Packed::new(&entries), variables },
        );
        Ok(())
    }
}

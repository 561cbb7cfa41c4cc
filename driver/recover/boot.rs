//! What happens to the records before the world loads: the crash grace, expiry and the robber.

use super::headers::resources;
use super::{Vault, crumbling};
use crate::settings::{Mode, Settings};
use crate::store::{Contents, Header, Loss, Note, Shelf, Write, is_place};
use crate::world::Moment;

/// The note that a permanent game leaves in its store.
const PERMANENT: &str = "permanent";

/// Why a store cannot be used with these settings.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error(
        "stored items hold {saved} resources, but economy.constant is {constant}; \
         raise it to at least {saved} (nothing was deleted)"
    )]
    Overdrawn { saved: i64, constant: i64 },
    #[error(
        "this game has been permanent, and a classic one would erase its things; set recover.mode to \
         \"permanent\", or confirm with --set recover.leave_permanent=true (nothing was deleted)"
    )]
    WasPermanent,
}

pub struct Opened {
    pub vault: Vault,
    pub srp: i64,
    /// What expiry and the robber did, for the log.
    pub losses: Vec<String>,
}

impl Vault {
    /// `spared` are the players whom a reboot carries over. On an error no write is made.
    pub fn open(
        stored: Contents,
        settings: &Settings,
        now: Moment,
        spared: &[&str],
    ) -> Result<Opened, Unfit> {
        let vault = Self::holding(stored, settings.is_permanent(), now);
        match (vault.has(Shelf::Note, PERMANENT), settings.is_permanent()) {
            (true, false) if !settings.recover.leave_permanent => return Err(Unfit::WasPermanent),
            (true, false) => vault.queue(Write::Drop(Shelf::Note, PERMANENT.to_owned())),
            (false, true) => vault.queue(Write::Note(PERMANENT.to_owned(), Note::of(&()))),
            _ => {}
        }
        let mut saved = 0;
        for (name, header) in vault.headers() {
            saved += resources(&header);
            // The holder never left, so a player's time starts now. A place has only its Maximum Date.
            if header.recover_until.is_none() {
                let window = vault.date() + settings.recover.window.as_secs() as i64;
                let until = if is_place(&name) { header.maximum_date } else { window };
                let maximum_date = header.maximum_date.max(until);
                let header = Header { recover_until: Some(until), maximum_date, crashed: true, ..header };
                vault.queue(Write::Header(name, header));
            }
        }
        spared.iter().for_each(|name| vault.stop_the_clock(name));
        let mut losses = Vec::new();
        saved -= vault.expire_while_down(&mut losses);
        let constant = settings.economy.constant;
        if saved > constant {
            return Err(Unfit::Overdrawn { saved, constant });
        }
        if settings.economy.robber && crumbling::is_low(constant - saved, &settings.economy) {
            let crp = constant - saved;
            losses.push(format!("resources are low (CRP {crp}, SRP {saved}), so the robber strikes"));
            let wanted = crumbling::percent(constant, settings.economy.robber_target) - crp;
            saved -= vault.rob(wanted, spared, &mut losses);
        }
        vault.queue(Write::Constant(constant));
        Ok(Opened { vault, srp: saved, losses })
    }

    /// Has the record's player not been away at all.
    fn stop_the_clock(&self, name: &str) {
        let Some(header) = self.record(name).map(|record| record.header) else { return };
        let away = (self.date() - header.saved_at).max(0);
        let recover_until = header.recover_until.map(|until| until + away);
        let header = Header {
            saved_at: self.date(),
            maximum_date: header.maximum_date + away,
            recover_until,
            ..header
        };
        self.queue(Write::Header(name.to_owned(), header));
    }

    /// For work on a stopped game, which starts no player's time and takes nothing from anyone.
    pub fn open_at_rest(stored: Contents, settings: &Settings, now: Moment) -> Opened {
        let vault = Self::holding(stored, settings.is_permanent(), now);
        let srp = vault.headers().iter().map(|(_, header)| resources(header)).sum();
        Opened { vault, srp, losses: Vec::new() }
    }

    /// Takes the mode and CONSTANT that the game last ran with, which may have come from its command line.
    pub fn adopt_terms(stored: &Contents, settings: &mut Settings) {
        if let Some(constant) = stored.constant {
            settings.set("economy.constant", &constant.to_string()).ok();
            settings.recover.mode =
                if stored.notes.contains_key(PERMANENT) { Mode::Permanent } else { Mode::Classic };
        }
    }

    /// No boot can tell a wrong clock from a long time down, so the keeper is told what it has cost.
    fn expire_while_down(&self, losses: &mut Vec<String>) -> i64 {
        self.erase_old_lots();
        let first = self.next_lot();
        let freed = self.expire();
        if self.read_lots(|lots| lots.range(first..).any(|(_, lot)| lot.loss == Loss::Expired)) {
            losses.push(format!(
                "things have passed their Maximum Date since the last run; if the clock is wrong, set it, \
                 restart, and bring them back with `reclaim {first}-{}`",
                self.next_lot() - 1
            ));
        }
        freed
    }

    /// Takes whole records, largest first, until he has what he wants. Gives what he took.
    fn rob(&self, wanted: i64, spared: &[&str], thefts: &mut Vec<String>) -> i64 {
        let mut taken = 0;
        for (name, header) in self.largest(usize::MAX) {
            if taken >= wanted {
                break;
            }
            if spared.contains(&name.as_str()) {
                continue;
            }
            let items = self.take_from(&name, Loss::Robbed).into_iter();
            let items: Vec<_> =
                items.map(|entry| format!("{}:{}", entry.path, entry.argument.unwrap_or_default())).collect();
            thefts.push(format!("the robber takes {} resources from {name}: {items:?}", resources(&header)));
            taken += resources(&header);
        }
        taken
    }
}

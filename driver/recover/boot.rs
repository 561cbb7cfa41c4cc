//! What happens to the records before the world loads: the crash grace, expiry and the robber.

use std::collections::HashMap;

use super::expiry::{after, resources};
use super::vault::SaveFile;
use super::{Vault, crumbling};
use crate::settings::Settings;
use crate::store::{Header, Loss, Record, Write};

#[derive(Debug, thiserror::Error)]
#[error(
    "stored items hold {saved} resources, but economy.constant is {constant}; \
     raise it to at least {saved} (nothing was deleted)"
)]
pub struct Overdrawn {
    saved: i64,
    constant: i64,
}

pub struct Opened {
    pub vault: Vault,
    pub srp: i64,
    /// What the robber did, for the log.
    pub thefts: Vec<String>,
}

impl Vault {
    /// On an error no write is made.
    pub fn open(
        records: HashMap<String, Record>,
        save_files: HashMap<String, SaveFile>,
        settings: &Settings,
        now: i64,
    ) -> Result<Opened, Overdrawn> {
        let vault = Self::holding(records, save_files);
        let mut saved = 0;
        for (name, header) in vault.headers() {
            saved += resources(&header);
            // The player never logged out, so their time starts now.
            if header.recover_until.is_none() {
                let until = now + settings.recover.window.as_secs() as i64;
                let maximum_date = header.maximum_date.max(until);
                vault.put_header(&name, Header { recover_until: Some(until), maximum_date, ..header });
            }
        }
        saved -= vault.expire(now);
        let constant = settings.economy.constant;
        if saved > constant {
            return Err(Overdrawn { saved, constant });
        }
        let mut thefts = Vec::new();
        if settings.economy.robber && crumbling::is_low(constant - saved, &settings.economy) {
            let crp = constant - saved;
            thefts.push(format!("resources are low (CRP {crp}, SRP {saved}), so the robber strikes"));
            saved -=
                vault.rob(crumbling::percent(constant, settings.economy.robber_target) - crp, &mut thefts);
        }
        vault.queue(Write::Constant(constant));
        Ok(Opened { vault, srp: saved, thefts })
    }

    /// Takes whole records, largest first, until he has what he wants. Gives what he took.
    fn rob(&self, wanted: i64, thefts: &mut Vec<String>) -> i64 {
        let mut taken = 0;
        for (name, header) in self.largest(usize::MAX) {
            if taken >= wanted {
                break;
            }
            let entries =
                self.record(&name).and_then(|record| record.entries.unpack().ok()).unwrap_or_default();
            let items = entries.iter().filter(|entry| !entry.is_void(header.loss));
            let items: Vec<_> = items
                .map(|entry| format!("{}:{}", entry.path, entry.argument.as_deref().unwrap_or("")))
                .collect();
            thefts.push(format!("the robber takes {} resources from {name}: {items:?}", resources(&header)));
            taken += resources(&header);
            self.put_header(&name, after(header, Loss::Robbed));
        }
        taken
    }
}

//! What expiry and the robber take is set aside for a while, so that a keeper can give it back.

use std::ops::RangeInclusive;

use rhai::{Array, ImmutableString, Map};

use super::entries::{cost_of, header_for, labels, loss_word, unpacked};
use super::{Recovery, Vault};
use crate::script::{Fallible, Host, fail, map_of};
use crate::store::{Entry, Header, Loss, Lot, Packed, Record, Write, is_owned_by};
use crate::world::Effect;

/// In running time, so that no clock can cut it short.
const SECONDS_KEPT: i64 = 30 * 86_400;

pub enum Lots {
    All,
    Of { name: ImmutableString, in_lower_case: String },
    Numbered(RangeInclusive<i64>),
}

impl Lots {
    pub fn of(name: &ImmutableString) -> Self {
        Self::Of { name: name.clone(), in_lower_case: name.to_lowercase() }
    }

    fn include(&self, number: i64, lot: &Lot) -> bool {
        match self {
            Self::All => true,
            Self::Of { name, in_lower_case } => {
                name.eq_ignore_ascii_case(&lot.name) || is_owned_by(&lot.name, in_lower_case)
            }
            Self::Numbered(numbers) => numbers.contains(&number),
        }
    }
}

impl Vault {
    /// The write that sets the entries aside, if there are any.
    pub(super) fn lot_of(&self, name: &str, loss: Loss, entries: &Vec<Entry>) -> Option<Write> {
        let until = self.running() + SECONDS_KEPT;
        let lot = || Lot { name: name.to_owned(), loss, until, entries: Packed::new(entries) };
        (!entries.is_empty()).then(|| Write::Lot(self.next_lot(), Some(lot())))
    }

    pub(super) fn next_lot(&self) -> i64 {
        self.read_lots(|lots| lots.keys().next_back().map_or(1, |last| last + 1))
    }

    /// The seconds until the oldest lot is erased.
    pub(super) fn next_erasure(&self) -> Option<i64> {
        self.read_lots(|lots| Some(lots.values().next()?.until)).map(|until| until - self.running())
    }

    pub(super) fn erase_old_lots(&self) {
        while self.next_erasure().is_some_and(|left| left <= 0)
            && let Some(oldest) = self.read_lots(|lots| lots.keys().next().copied())
        {
            self.queue(Write::Lot(oldest, None));
        }
    }

    /// Newest first.
    fn find_lots(&self, which: &Lots, most: usize) -> Vec<(i64, Lot)> {
        self.read_lots(|lots| {
            let found = lots.iter().rev().filter(|(number, lot)| which.include(**number, lot));
            found.take(most).map(|(number, lot)| (*number, lot.clone())).collect()
        })
    }
}

impl Recovery {
    /// The newest lots, as `query_set_aside` describes them.
    pub fn describe_lots(&self, host: &Host, which: &Lots, most: usize) -> Fallible<Array> {
        let describe = |(number, lot): (i64, Lot)| {
            host.budget.check_time()?;
            let entries = unpacked(&lot.name, &lot.entries)?;
            let row = [
                ("number", number.into()),
                ("name", lot.name.into()),
                ("why", loss_word(lot.loss).into()),
                ("things", labels(&entries).into()),
                ("resources", cost_of(&entries).into()),
                ("left", (lot.until - self.vault.running()).into()),
            ];
            Ok(map_of(row).into())
        };
        self.vault.find_lots(which, most).into_iter().map(describe).collect()
    }

    /// Gives lots back, oldest first, as far as CRP can pay, and tells what that came to.
    pub fn reclaim(&self, host: &Host, which: &Lots) -> Fallible<Map> {
        let [mut lots, mut things, mut resources, mut unpaid, mut promised] = [0_i64; 5];
        for (number, lot) in self.vault.find_lots(which, usize::MAX).into_iter().rev() {
            host.budget.renew();
            let entries = unpacked(&lot.name, &lot.entries)?;
            let cost = cost_of(&entries);
            if cost > host.world.crp() - promised {
                unpaid += 1;
                continue;
            }
            self.vault.queue_in_task(&host.world, Write::Lot(number, None));
            (lots, things, resources) = (lots + 1, things + entries.len() as i64, resources + cost);
            match host.world.holder(&lot.name) {
                Some(holder) => {
                    promised += cost;
                    self.add_waiting(host, &lot.name.into(), &entries);
                    host.world.emit(Effect::Reclaimed(holder));
                }
                None => self.add_to_record(host, &lot.name, &entries)?,
            }
        }
        host.budget.renew();
        host.world.emit(Effect::Commit);
        let tally = [("lots", lots), ("things", things), ("resources", resources), ("unpaid", unpaid)];
        Ok(map_of(tally.map(|(key, count)| (key, count.into()))))
    }

    /// The player cannot know of it, so the record is given until its Maximum Date and not two hours.
    pub(super) fn add_to_record(&self, host: &Host, name: &str, returned: &[Entry]) -> Fallible<()> {
        let Some(old) = self.vault.record(name) else { return fail(format!("{name} has no record")) };
        let mut entries = old.standing_entries().or_else(|error| fail(format!("{name}: {error}")))?;
        Entry::append(&mut entries, returned, |_| true);
        entries.iter_mut().for_each(|entry| entry.waits_until = None);
        let header = header_for(&entries, self.vault.date(), &self.settings);
        let header =
            Header { recover_until: Some(header.maximum_date), crashed: old.header.crashed, ..header };
        host.world.save_resources(cost_of(returned));
        let record = Record { header, entries: Packed::new(&entries), ..old };
        self.vault.queue_in_task(&host.world, Write::Record(name.to_owned(), record));
        Ok(())
    }
}

//! The game's side of its backups: asking for one, and hearing what there is.

use super::Game;
use super::backups::Report;
use crate::script::Notice;
use crate::world::Obj;

impl Game {
    pub(super) fn ask_for_backup(&mut self, asker: Option<Obj>) {
        if let Some(backups) = self.services.backups.borrow_mut().as_mut() {
            self.outbox.wants_backup |= !std::mem::replace(&mut backups.is_awaited, true);
            self.backup_askers.extend(asker.filter(|asker| !self.backup_askers.contains(asker)));
        }
    }

    pub(super) fn take_backups_report(&mut self, Report { files, outcome, was_asked }: Report) {
        if let Some(backups) = self.services.backups.borrow_mut().as_mut() {
            backups.files = files;
            backups.is_awaited &= !was_asked;
            outcome.iter().for_each(|outcome| backups.problem = outcome.clone().err());
        }
        let complaint = outcome.and_then(Result::err).map(|cause| match was_asked {
            true => format!("the backup failed: {cause}"),
            false => format!("the scheduled backup failed, and will be tried again: {cause}"),
        });
        let words = complaint.as_ref().map_or("The backup is made.\n".to_owned(), |why| format!("{why}\n"));
        for link in self.backup_askers.extract_if(.., |_| was_asked).filter_map(|asker| asker.link()) {
            self.turn.send(link, &words);
        }
        if let Some(complaint) = complaint {
            self.post(Notice { level: log::Level::Error, report: complaint.into(), player: None });
        }
    }
}

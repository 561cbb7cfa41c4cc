//! The backups that the running game makes. A thread of the server does the work, and says what there is.

use rhai::{Array, Dynamic, Map};

use super::backup_state::BackupFile;
use super::privileged::require_privilege;
use crate::script::{Answer, fail, map_of};
use crate::world::Effect;

efuns! {
    /// Privileged. The game's [backups](running.md#backup-and-restore) as `#{ files, is_awaited, problem }`. `files` has
    /// `#{ name, time, bytes }`, oldest first; `is_awaited` is `true` from `back_up` until that has ended; and `problem` says why
    /// the last try failed, or is `()`. It is `()` in a game that makes none, as in a transcript.
    fn query_backups(host) -> Option<Map> {
        require_privilege(host, "query_backups")?;
        let describe = |file: &BackupFile| -> Dynamic {
            let fields = [("name", file.name.as_str().into()), ("time", file.time.into()), ("bytes", file.bytes.into())];
            map_of(fields).into()
        };
        Ok(host.services.backups.borrow().as_ref().map(|backups| {
            map_of([
                ("files", backups.files.iter().map(describe).collect::<Array>().into()),
                ("is_awaited", backups.is_awaited.into()),
                ("problem", backups.problem.clone().into_dynamic()),
            ])
        }))
    }

    /// Privileged. Has a backup made of what is on disk, unless one that was asked for is under way. `this_player()` hears how it went.
    fn back_up(host) -> () {
        require_privilege(host, "back_up")?;
        if host.services.backups.borrow().is_none() {
            return fail("only a running game makes backups");
        }
        host.world.emit(Effect::BackUp { asker: host.tasks.this_player() });
        Ok(())
    }
}

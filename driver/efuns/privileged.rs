//! Efuns that act on the whole game. They are open to objects under `/secure`, and to those that
//! the master's `valid_privilege(caller, efun)` allows.

use std::cell::{Cell, RefCell};

use rhai::{Dynamic, ImmutableString};

use super::alarms::seconds;
use super::{recovery, services};
use crate::script::{Fallible, Host, Name, fail};
use crate::world::{Effect, Obj};

const VALID_PRIVILEGE: Name = Name::of("valid_privilege");

/// What scripts may know of a reboot.
#[derive(Default)]
pub struct RebootState {
    /// The countdown has yet to begin.
    pub is_on_trial: Cell<bool>,
    pub is_coming: Cell<bool>,
    pub arriving: RefCell<Option<Obj>>,
}

efuns! {
    /// Privileged. When the task ends, reloads the file with all that inherits or imports it, and
    /// calls the master's `report_update(path, problem, wizard)`. With `afresh` the blueprint is then
    /// made anew, keeping the players in it; that needs the right to write the file.
    fn update(host, path: ImmutableString, afresh: Option<bool>) -> () {
        require_privilege(host, "update")?;
        let path: String = host.resolve(&path)?.into();
        host.require_read(&format!("{path}.rhai"))?;
        if afresh == Some(true) {
            host.require_write(&format!("{path}.rhai"))?;
        }
        host.world.emit(Effect::Update { path, afresh: afresh.unwrap_or(false), wizard: host.this_player() });
        Ok(())
    }

    /// Privileged. Runs statements as a new blueprint named `path`, which replaces the last one, and
    /// gives their value. They may be mixed with `inherit`, `import` and `fn`. The caller must have the right to
    /// write a file of that name.
    fn evaluate(host, code: ImmutableString, path: ImmutableString) -> Dynamic {
        require_privilege(host, "evaluate")?;
        let path = host.resolve(&path)?;
        host.require_write(&format!("{path}.rhai"))?;
        if host.files.exists(&format!("{path}.rhai")) {
            return fail(format!("`evaluate` needs a name that no file has, and {path}.rhai exists"));
        }
        host.evaluate(&code, path)
    }

    /// Privileged. Starts armageddon, or brings it forward: recover is possible everywhere, the master's
    /// `armageddon(seconds_left, reason)` counts down, and then everyone quits and the driver exits.
    fn shutdown(host, delay: Option<f64>, reason: Option<ImmutableString>) -> () {
        require_privilege(host, "shutdown")?;
        host.world.emit(Effect::Armageddon { notice: seconds(delay.unwrap_or(0.0))?, reason: reason.unwrap_or_default() });
        Ok(())
    }

    /// Privileged. Tries the driver that is now on disk, and if it boots, starts an armageddon after which
    /// it takes over with every connection open. `this_player()` hears why not. See `man reboot`.
    fn reboot(host, delay: Option<f64>, reason: Option<ImmutableString>) -> () {
        require_privilege(host, "reboot")?;
        let (notice, asker) = (seconds(delay.unwrap_or(0.0))?, host.this_player().and_then(|player| player.account()));
        host.world.emit(Effect::Reboot { notice, reason: reason.unwrap_or_default(), asker });
        Ok(())
    }

    /// Whether armageddon is that of a reboot: during its countdown, and while everyone is quit for it.
    fn query_reboot(host) -> bool {
        Ok(services(host).reboot.is_coming.get())
    }

    /// Whether the player's `enter_game` or `recovered` is being called because a reboot has carried them over.
    fn query_rebooted(host, player: Option<Obj>) -> bool {
        Ok(player.is_some() && *services(host).reboot.arriving.borrow() == player)
    }

    /// Privileged. Calls armageddon or a reboot off, and tells whether there was one. The master gets
    /// `armageddon_aborted()`.
    fn abort_shutdown(host) -> bool {
        require_privilege(host, "abort_shutdown")?;
        host.world.emit(Effect::AbortArmageddon);
        Ok(recovery(host).armageddon.get().is_some() || services(host).reboot.is_on_trial.get())
    }

    /// The seconds until armageddon ends, or `()` if it is not active.
    fn query_armageddon(host) -> Option<f64> {
        Ok(recovery(host).armageddon.get().map(|end| end.saturating_sub(host.world.now.get().steady).as_secs_f64()))
    }
}

pub(super) fn require_privilege(host: &Host, efun: &str) -> Fallible<()> {
    let caller = host.this();
    let ask =
        || host.hook(&host.master()?, VALID_PRIVILEGE, &mut [Dynamic::from(caller.clone()), efun.into()]);
    if caller.path.starts_with("/secure/") || ask()?.as_bool() == Ok(true) {
        return Ok(());
    }
    fail(format!("{} may not call `{efun}`", caller.path))
}

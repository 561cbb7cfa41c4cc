//! Efuns that act on the whole game. They are open to objects under `/secure`, and to those that
//! the master's `valid_privilege(caller, efun)` allows.

use rhai::{Dynamic, ImmutableString};

use super::alarms::seconds;
use super::context::Context;
use crate::script::{Fallible, fail, hooks};
use crate::world::{Effect, Obj};

/// As much as a file may hold.
pub(super) const LONGEST_CODE: usize = 1 << 20;

efuns! {
    /// Privileged. When the task ends, reloads the file with all that inherits or imports it, and
    /// calls the master's `report_update(path, problem, wizard)`. With `afresh` the blueprint is then
    /// made anew, keeping the players in it; that needs the right to write the file.
    fn update(host, path: ImmutableString, afresh: Option<bool>) -> () {
        require_privilege(host, "update")?;
        let path: String = host.loader.resolve(&path)?.into();
        host.rights.require_read(&format!("{path}.rhai"))?;
        if afresh == Some(true) {
            host.rights.require_write(&format!("{path}.rhai"))?;
        }
        host.world.emit(Effect::Update { path, afresh: afresh.unwrap_or(false), wizard: host.tasks.this_player() });
        Ok(())
    }

    /// Privileged. Runs statements as a new blueprint named `path`, which replaces the last one, and
    /// gives their value. They may be mixed with `inherit`, `import` and `fn`. The caller must have the right to
    /// write a file of that name.
    fn evaluate(host, code: ImmutableString, path: ImmutableString) -> Dynamic {
        require_privilege(host, "evaluate")?;
        if code.len() > LONGEST_CODE {
            return fail(format!("`evaluate` takes at most {} MiB of code", LONGEST_CODE >> 20));
        }
        let path = host.loader.resolve(&path)?;
        host.rights.require_write(&format!("{path}.rhai"))?;
        if host.files.exists(&format!("{path}.rhai")) {
            return fail(format!("`evaluate` needs a name that no file has, and {path}.rhai exists"));
        }
        host.life.evaluate(&code, path)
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
        let (notice, asker) = (seconds(delay.unwrap_or(0.0))?, host.tasks.this_player().and_then(|player| player.account()));
        host.world.emit(Effect::Reboot { notice, reason: reason.unwrap_or_default(), asker });
        Ok(())
    }

    /// Whether armageddon is that of a reboot: during its countdown, and while everyone is quit for it.
    fn query_reboot(host) -> bool {
        Ok(host.services.reboot.is_coming.get())
    }

    /// Whether the player's `enter_game` or `recovered` is being called because a reboot has carried them over.
    fn query_rebooted(host, player: Option<Obj>) -> bool {
        Ok(player.is_some() && *host.services.reboot.arriving.borrow() == player)
    }

    /// Privileged. Calls armageddon or a reboot off, and tells whether there was one. The master gets
    /// `armageddon_aborted()`.
    fn abort_shutdown(host) -> bool {
        require_privilege(host, "abort_shutdown")?;
        host.world.emit(Effect::AbortArmageddon);
        Ok(host.recovery().armageddon.get().is_some() || host.services.reboot.is_on_trial.get())
    }

    /// The seconds until armageddon ends, or `()` if it is not active.
    fn query_armageddon(host) -> Option<f64> {
        Ok(host.recovery().armageddon.get().map(|end| end.saturating_sub(host.world.now.get().steady).as_secs_f64()))
    }
}

pub(super) fn require_privilege(host: &Context, efun: &str) -> Fallible<()> {
    let caller = host.this();
    let ask = || {
        host.calls.hook(
            &host.rights.master()?,
            hooks::VALID_PRIVILEGE,
            &mut [Dynamic::from(caller.clone()), efun.into()],
        )
    };
    if caller.path.starts_with("/secure/") {
        return Ok(());
    }
    host.tasks.forbid_if_forced(format_args!("call `{efun}`"))?;
    if ask()?.as_bool() == Ok(true) {
        return Ok(());
    }
    fail(format!("{} may not call `{efun}`", caller.path))
}

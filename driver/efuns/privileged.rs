//! Efuns that act on the whole game. They are open to objects under `/secure`, and to those that
//! the master's `valid_privilege(caller, efun)` allows.

use rhai::{Dynamic, ImmutableString};

use super::alarms::seconds;
use super::recovery;
use crate::script::{Fallible, Host, Name, fail};
use crate::world::Effect;

const VALID_PRIVILEGE: Name = Name::of("valid_privilege");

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

    /// Privileged. Calls armageddon off, and tells whether it was active. The master gets
    /// `armageddon_aborted()`.
    fn abort_shutdown(host) -> bool {
        require_privilege(host, "abort_shutdown")?;
        host.world.emit(Effect::AbortArmageddon);
        Ok(recovery(host).armageddon.get().is_some())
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

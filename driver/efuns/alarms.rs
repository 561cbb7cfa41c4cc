//! Alarms and the clock.

use std::time::{Duration, UNIX_EPOCH};

use rhai::{Dynamic, Map};

use crate::script::{Closure, Fallible, alarm_id, fail, map_of};

/// A faster beat could keep the game busy with one object.
const SHORTEST_REPEAT: Duration = Duration::from_millis(10);
const LONGEST_DELAY: f64 = 100.0 * 365.0 * 86_400.0;

efuns! {
    /// Calls the function after `delay` seconds, and then every `repeat` seconds unless that is 0. The
    /// beat does not drift, and is never faster than 0.01 s. `this_player()` is kept. It gives the
    /// alarm's id. Alarms end with their object and are never saved; `limits.alarms` bounds them.
    fn set_alarm(host, delay: f64, repeat: f64, function: Closure) -> Dynamic {
        let owner = host.this();
        if host.world.alarm_count(&owner) >= host.limits.alarms {
            return fail(format!("an object may have at most {} alarms (limits.alarms)", host.limits.alarms));
        }
        let repeat = Some(seconds(repeat)?).filter(|repeat| !repeat.is_zero()).map(|repeat| repeat.max(SHORTEST_REPEAT));
        // A repeating alarm, such as a player's round of combat, must not wait for another's area.
        let sponsor = if repeat.is_none() && owner.quota().is_none() { host.rights.payer()?.map(|payer| payer.quota) } else { None };
        if let Some(quota) = sponsor.clone().or_else(|| owner.quota()) && quota.allowance().is_some_and(|most| quota.alarms() >= most.alarms) {
            return fail(format!("{} has used up its quota of alarms", quota.area));
        }
        if !owner.is_alive() {
            return Ok(Dynamic::UNIT);
        }
        Ok(alarm_id(host.world.set_alarm(owner, seconds(delay)?, repeat, host.calls.handler(function)?, host.tasks.this_player(), sponsor)))
    }

    /// Cancels one of this object's alarms, and tells whether there was one.
    fn remove_alarm(host, id: Option<i64>) -> bool {
        let own = id.map(i64::cast_unsigned).filter(|id| host.world.alarm(&host.this(), *id).is_some());
        Ok(own.map(|id| host.world.remove_alarm(id)).is_some())
    }

    /// One of this object's alarms as `#{ left, repeat }` in seconds, or `()`.
    fn get_alarm(host, id: Option<i64>) -> Option<Map> {
        let alarm = id.and_then(|id| host.world.alarm(&host.this(), id.cast_unsigned()));
        Ok(alarm.map(|(left, repeat)| {
            let repeat = repeat.unwrap_or_default();
            map_of([("left", left.as_secs_f64().into()), ("repeat", repeat.as_secs_f64().into())])
        }))
    }

    /// The date, as seconds since 1970.
    fn time(host) -> i64 {
        Ok(host.world.now.get().wall)
    }

    /// A date as `time` gives it, written as `2026-03-14T09:26:53Z`.
    fn format_date(_host, date: i64) -> String {
        const YEAR_10000: u64 = 253_402_300_800;
        match u64::try_from(date) {
            Ok(date @ ..YEAR_10000) => Ok(humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(date)).to_string()),
            _ => fail(format!("{date} is not a date from 1970 to 9999")),
        }
    }

    /// An instant on the game's steady clock, which stands still during a task. `.elapsed` gives
    /// the seconds since.
    fn timestamp(host) -> Dynamic {
        Ok(host.calls.timestamp().into())
    }
}

/// A negative time is no time.
pub(super) fn seconds(seconds: f64) -> Fallible<Duration> {
    if seconds.is_nan() || seconds > LONGEST_DELAY {
        return fail(format!("{seconds} is not a number of seconds within 100 years"));
    }
    Ok(Duration::from_secs_f64(seconds.max(0.0)))
}

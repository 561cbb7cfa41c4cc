//! Looking into a running game: variables, functions, recent errors, and where the time goes.

use std::cmp::Reverse;

use rhai::{Array, Dynamic, ImmutableString, Map};

use super::alarms::seconds;
use super::privileged::require_privilege;
use crate::script::{Answer, Visibility, fail, inspect};
use crate::world::Obj;

efuns! {
    /// Privileged. The object's variables, ancestors' first, as `#{ file, name, is_static, value }`. The
    /// value is text, as `inspect` gives it.
    fn query_variables(host, ob: Obj) -> Array {
        require_privilege(host, "query_variables")?;
        let rows = host.variables.held_by(&ob)?.into_iter().map(|variable| {
            row([
                ("file", variable.file.into()),
                ("name", variable.name.into()),
                ("is_static", variable.is_static.into()),
                ("value", inspect(&variable.value).into()),
            ])
        });
        Ok(rows.collect())
    }

    /// This object's functions, ancestors' first, as `#{ file, name, parameters, is_private }`. `parameters` is
    /// how many it has. One that is overridden is there once for each file. A class can check its heirs with it.
    fn query_functions(host) -> Array {
        let rows = host.programs.functions_of(&host.this()).into_iter().map(|function| {
            row([
                ("file", function.source().path.clone().into()),
                ("name", function.name.clone().into()),
                ("parameters", (function.code.arity as i64).into()),
                ("is_private", (function.visibility == Visibility::Private).into()),
            ])
        });
        Ok(rows.collect())
    }

    /// Throws the message, as an error at the line that defines this object's function of that name. It is for
    /// a class that finds fault with a function of its heir, as with an answer of the wrong type.
    fn throw_at(host, name: ImmutableString, message: ImmutableString) -> () {
        Err(host.programs.failure_at(&host.this(), &name, message.into()))
    }

    /// Privileged. The latest load and run errors, oldest first, as `#{ number, time, repeats, report,
    /// files, player }`. `files` are the scripts that the report names, and `player` is the name of who
    /// was acting, or `()`. The driver keeps 500, of which one area may have 50, and stores them with each commit.
    fn query_errors(host) -> Array {
        require_privilege(host, "query_errors")?;
        let faults = host.faults.borrow();
        let rows = faults.kept.iter().map(|fault| {
            row([
                ("number", fault.number.into()),
                ("time", fault.time.into()),
                ("repeats", fault.repeats.into()),
                ("report", fault.report.as_str().into()),
                ("files", fault.files.clone().into()),
                ("player", fault.player.clone().into_dynamic()),
            ])
        });
        Ok(rows.collect())
    }

    /// Privileged. Starts afresh to count and time every call of a script's function, for `duration`
    /// seconds. Calls are slower meanwhile.
    fn start_profile(host, duration: f64) -> () {
        require_privilege(host, "start_profile")?;
        host.calls.profiler.start(&host.this(), host.world.now.get().steady + seconds(duration)?);
        Ok(())
    }

    /// Ends the measuring that this object started, and hands over its result, the most time first, as
    /// `#{ object, file, function, calls, seconds }`. `file` defines the function, and `object` is the file
    /// of the objects that ran it. The time includes the efuns that it called, but not other functions.
    fn stop_profile(host) -> Array {
        if !host.calls.profiler.was_started_by(&host.this()) {
            return fail("only the object that called `start_profile` may call `stop_profile`");
        }
        let mut tallies = host.calls.profiler.stop();
        tallies.sort_by_key(|(_, tally)| Reverse(tally.time.get()));
        let rows = tallies.into_iter().map(|(site, tally)| {
            row([
                ("object", site.object.into()),
                ("file", site.file.into()),
                ("function", site.function.into()),
                ("calls", tally.calls.get().cast_signed().into()),
                ("seconds", tally.time.get().as_secs_f64().into()),
            ])
        });
        Ok(rows.collect())
    }
}

fn row<const N: usize>(fields: [(&str, Dynamic); N]) -> Dynamic {
    Map::from_iter(fields.map(|(key, value)| (key.into(), value))).into()
}

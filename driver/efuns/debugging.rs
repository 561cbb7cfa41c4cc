//! Looking into a running game: variables, functions, recent errors, and where the time goes.

use std::cmp::Reverse;

use rhai::{Array, Dynamic, ImmutableString};

use super::alarms::seconds;
use super::privileged::require_privilege;
use crate::script::{Answer, Closure, Value, Visibility, fail, inspect, map_of};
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

    /// Privileged. The objects that shadow `ob`, oldest first.
    fn query_shadows(host, ob: Obj) -> Vec<Obj> {
        require_privilege(host, "query_shadows")?;
        Ok(ob.shadows())
    }

    /// Privileged. The object's alarms, oldest first, as `#{ function, file, line, left, repeat, failures }`. A closure's
    /// `function` is `()`, the times are seconds, and `failures` counts those in a row of an alarm that is held back.
    fn query_alarms(host, ob: Obj) -> Array {
        require_privilege(host, "query_alarms")?;
        let rows = host.world.alarms_of(&ob).into_iter().map(|alarm| {
            let (file, function) = host.calls.origin_of(&alarm.handler).unzip();
            row([
                ("function", function.flatten().into_dynamic()),
                ("file", file.into_dynamic()),
                ("line", host.calls.line_of(&alarm.handler).map(|line| line as i64).into_dynamic()),
                ("left", alarm.due.saturating_sub(host.world.now.get().steady).as_secs_f64().into()),
                ("repeat", alarm.repeat.unwrap_or_default().as_secs_f64().into()),
                ("failures", alarm.trouble.map_or(0, |trouble| i64::from(trouble.failures)).into()),
            ])
        });
        Ok(rows.collect())
    }

    /// Privileged. Makes a file's blueprint from the text that the file has now, hands it to the function, and gives
    /// the answer. Then all of it is undone, so a task can try its own edit before it lets it stand. It is an
    /// error if the file does not load, if `create` fails, or if a loaded file inherits or imports it.
    fn preview_edit(host, path: ImmutableString, function: Closure) -> Value {
        require_privilege(host, "preview_edit")?;
        let path = host.loader.resolve(&path)?;
        host.rights.require_write(&format!("{path}.rhai"))?;
        if host.calls.visits.callers().iter().any(|caller| caller.path == path) {
            return fail(format!("{path} is running, so it cannot be previewed"));
        }
        host.reloads.preview(&path, |ob| host.calls.call_closure(&function, &mut [Dynamic::from(ob.clone()).into()]))
    }

    /// This object's functions, ancestors' first, as `#{ file, name, parameters, is_private }`. `parameters` is
    /// how many it has. One that is overridden is there once for each file. A class can check its heirs with it.
    fn query_functions(host) -> Array {
        let rows = host.programs.functions_of(&host.this()).into_iter().map(|function| {
            row([
                ("file", function.source().path.clone().into()),
                ("name", function.name.clone().into()),
                ("parameters", (function.arity as i64).into()),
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
    /// With `after`, it gives only those of a higher number.
    fn query_errors(host, after: Option<i64>) -> Array {
        require_privilege(host, "query_errors")?;
        let faults = host.faults.borrow();
        let rows = faults.kept.iter().filter(|fault| Some(fault.number) > after).map(|fault| {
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
        tiny_sort::stable::sort_by_key(&mut tallies, |(_, tally)| Reverse(tally.time.get()));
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
    map_of(fields).into()
}

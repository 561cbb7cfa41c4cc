//! Mappings, functions as values, chance, and undoing part of a task.

use crate::script::{Closure, Mapping, Value};

efuns! {
    /// An empty table whose keys may be strings, integers or objects. It keeps insertion order, and a
    /// missing key gives `()`. It has `len`, `is_empty`, `contains`, `get`, `set`, `remove`, `clear`,
    /// `keys` and `values`, and `for` goes over its keys. A destructed object's entry is gone.
    fn mapping(_host) -> Mapping {
        Ok(Mapping::default())
    }

    /// The value itself or, if it is a function, what the function gives now.
    fn value_of(host, value: Value) -> Value {
        if let Value::Function(function) = value { host.calls.call_closure(&function, &mut []) } else { Ok(value) }
    }

    /// A number from 0 to `limit - 1`, or 0 if there is no such number. The same `seed` always gives the same.
    fn random(host, limit: i64, seed: Option<i64>) -> i64 {
        let limit = limit.max(0).cast_unsigned();
        let number = match seed {
            Some(seed) => host.world.random.seeded_below(seed.cast_unsigned(), limit),
            None => host.world.random.below(limit),
        };
        Ok(number.cast_signed())
    }

    /// Calls the function. If it fails, all that it did is undone and the error goes on.
    fn atomic(host, function: Closure) -> Value {
        host.tasks.atomic(|| host.calls.call_closure(&function, &mut []))
    }

    /// Calls the function. If it fails, all that it did is undone, the error is logged and the answer
    /// is `()`. Running out of steps, depth or memory still ends the task.
    fn isolate(host, function: Closure) -> Option<Value> {
        host.tasks.isolate(|| host.calls.call_closure(&function, &mut []))
    }

    /// Calls the function, and gives its answer. No player reads what it tells them. It is for the code of `/std` and
    /// others that work on no quota.
    fn quietly(host, function: Closure) -> Value {
        if host.quotas.quota_over(&host.this().path).is_some() {
            return crate::script::fail("code that works on a quota may not call `quietly`");
        }
        host.world.quietly(|| host.calls.call_closure(&function, &mut []))
    }

    /// As `isolate`, but the function has the budget of a bystander hook, and running out of that ends
    /// only the function. Use it for each of many things, so that a broken one stops none of the others.
    fn bystander(host, function: Closure) -> Option<Value> {
        host.tasks.contain(|| host.calls.call_closure(&function, &mut []))
    }
}

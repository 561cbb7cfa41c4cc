//! Where things are, moving them, and finding one by its name.

use rhai::{Dynamic, ImmutableString};

use crate::script::{OrThis, Value, fail, hooks, object_in};
use crate::world::Obj;

efuns! {
    /// What holds the object, or `()`.
    fn environment(_host, ob: OrThis) -> Option<Obj> {
        Ok(ob.0.and_then(|ob| ob.environment()))
    }

    /// What the object holds directly, newest first.
    fn all_inventory(_host, ob: OrThis) -> Vec<Obj> {
        Ok(ob.0.map(|ob| ob.contents()).unwrap_or_default())
    }

    /// The livings that the object holds directly, newest first.
    fn all_livings(_host, ob: OrThis) -> Vec<Obj> {
        Ok(ob.0.map(|ob| ob.living_contents()).unwrap_or_default())
    }

    /// What the object holds at any depth, each holder before its contents.
    fn deep_inventory(_host, ob: OrThis) -> Vec<Obj> {
        Ok(ob.0.map(|ob| ob.deep_contents()).unwrap_or_default())
    }

    /// Moves this object into `to`, an object or a path, with no checks of weight or consent: those
    /// are `/std/object`'s `move`. Then `init` runs for each new meeting, followed by
    /// `leave_env(from, to)`, `leave_inv(ob, to)`, `enter_inv(ob, from)` and `enter_env(to, from)`.
    fn move_object(host, to: Value) -> () {
        let to = host.life.designated(&to)?.map_or_else(|| fail("there is nowhere to move to: the place is ()"), Ok)?;
        host.movement.move_object(&host.this(), &to)
    }

    /// The first thing in `places` whose `id(what)` is true; `"bag 2"` is the second. `what` may be
    /// an object. `places` is an object or an array of them, and defaults to this object.
    fn present(host, what: Dynamic, places: OrThis<Vec<Obj>>) -> Option<Obj> {
        let places = places.0.unwrap_or_default();
        let Ok(name) = what.as_immutable_string_ref() else {
            return Ok(object_in(&what).filter(|ob| ob.environment().is_some_and(|place| places.contains(&place))));
        };
        let numbered = name.rsplit_once(' ').and_then(|(name, number)| Some((name, number.parse::<usize>().ok()?)));
        let (name, mut wanted) = numbered.unwrap_or((&name, 1));
        let name = ImmutableString::from(name);
        for place in places {
            let things = place.contents();
            // A thing that has no `id` takes no step.
            host.budget.charge(size_of::<Obj>() * (1 + things.len()))?;
            for thing in things {
                if wanted > 0 && matches!(host.calls.bystander_hook(&thing, hooks::ID, &mut [Value::Text(name.clone())])?, Value::Bool(true)) {
                    wanted -= 1;
                    if wanted == 0 {
                        return Ok(Some(thing));
                    }
                }
            }
        }
        Ok(None)
    }
}

//! Making, finding, calling and ending objects.

use rhai::{Array, Dynamic, ImmutableString};

use super::scarcity::is_under_limit;
use crate::script::{Fallible, OrThis, Rest, Value, admit, fail, hooks};
use crate::world::{Flag, Obj};

efuns! {
    /// A new object of that file, after its `create()`. It is `()` if CRP or a quota cannot pay, or if as
    /// many exist as the file's `query_clone_limit()` allows, and no trace is left. A file that does not load is an error.
    fn clone(host, path: ImmutableString) -> Option<Obj> {
        let path = host.loader.resolve(&path)?;
        if is_under_limit(host, &path, None)? { host.life.clone_object(&path) } else { Ok(None) }
    }

    /// Ends `ob` and its contents and returns their resources. It cannot be refused. A player inside
    /// is moved to safety; a player leaves only by `quit`.
    fn destruct(host, ob: OrThis) -> () {
        ob.0.map_or(Ok(()), |ob| host.rights.require_destruct(&ob).and_then(|()| host.life.destruct(&ob)))
    }

    /// The blueprint of that file, loaded if need be. An object is given back as it is.
    fn load_object(host, path: Value) -> Option<Obj> {
        host.life.designated(&path)
    }

    /// A loaded blueprint, or the clone named `path#n`, or `()`. It never loads.
    fn find_object(host, name: ImmutableString) -> Option<Obj> {
        host.life.find(&name)
    }

    /// The object's path, with `#n` for a clone.
    fn file_name(_host, ob: OrThis) -> Option<ImmutableString> {
        Ok(ob.0.map(|ob| ob.name()))
    }

    /// Whether the object is a clone and not a blueprint.
    fn is_clone(_host, ob: OrThis) -> bool {
        Ok(ob.0.is_some_and(|ob| ob.is(Flag::Clone)))
    }

    /// Whether the object's file is `path` or inherits it.
    fn inherits(host, ob: Option<Obj>, path: ImmutableString) -> bool {
        let path = host.loader.resolve(&path)?;
        Ok(ob.is_some_and(|ob| host.programs.inherits(&ob, &path)))
    }

    /// The file that defines the object's public function of that name, or `()`.
    fn function_exists(host, name: ImmutableString, ob: OrThis) -> Option<ImmutableString> {
        Ok(ob.0.and_then(|ob| host.programs.definer(&ob, &name)))
    }

    /// The same as `this`.
    fn this_object(host) -> Option<Obj> {
        Ok(host.this().if_alive())
    }

    /// The object that called this one, or `()` if the driver did. With -1 it is that one's caller,
    /// and so on.
    fn previous_object(host, steps: Option<i64>) -> Option<Obj> {
        let steps = usize::try_from(steps.unwrap_or(0).unsigned_abs()).unwrap_or(usize::MAX);
        Ok(host.calls.visits.caller(steps.saturating_add(1)).and_then(Obj::if_alive))
    }

    /// The names of all the objects in the chain of calls, from this one outwards. Unlike
    /// `previous_object`, it shows one that has been destructed.
    fn query_callers(host) -> Array {
        Ok(host.calls.visits.callers().iter().map(|ob| ob.name().into()).collect())
    }

    /// `target.name(args...)` for a computed name. The target may be an object, a path, which is
    /// loaded on demand, or an array of those, which gives an array of answers.
    fn call_other(host, target: Value, name: ImmutableString, args: Rest<Value>) -> Value {
        let (call, mut args) = (host.calls.dotted_call(&name), args.0);
        let call = |target: &Value, args: &mut [Value]| host.life.designated(target)?.map_or(Ok(Value::Unit), |ob| call(&ob, args));
        if !target.with_dynamic(Dynamic::is_array) {
            return call(&target, &mut args);
        }
        let targets: Array = target.into_dynamic().cast();
        let answers = targets.into_iter().map(|target| {
            // A call that finds no function takes no step.
            host.budget.check_time()?;
            admit(&host.budget, call(&target.into(), &mut args.clone())?, 1)
        });
        answers.collect::<Fallible<Array>>().map(Value::from)
    }

    /// Puts this object in front of `ob`: dotted calls to `ob` reach its newest shadow first, and a
    /// shadow's own calls to `ob` go on past it. It is `false` if `ob.query_prevent_shadow(this)`
    /// gives `true`. A shadow is a clone with no place, and cannot cover a `nomask` function.
    fn shadow(host, ob: Obj) -> bool {
        let this = host.this();
        let is_free = this.is_alive() && this.is(Flag::Clone) && this.environment().is_none() && this.contents().is_empty();
        if !is_free || this == ob || this.shadowed().is_some() || this.is(Flag::Shadowed) || ob.shadowed().is_some() {
            return fail("a shadow must be a clone with no place and no contents, and shadows do not nest");
        }
        if ob.path == crate::script::MASTER {
            return fail("the master cannot be shadowed");
        }
        host.rights.require_shadow(&ob)?;
        if let Some(name) = host.programs.sealed_against(&ob, &this) {
            return fail(format!("`{name}` is nomask in {}, so it cannot be shadowed", ob.known_as()));
        }
        let refused = host.calls.hook(&ob, hooks::QUERY_PREVENT_SHADOW, &mut [Dynamic::from(this.clone())])?.as_bool() == Ok(true);
        let accepted = !refused && ob.is_alive() && !ob.is(Flag::Doomed);
        if accepted {
            host.world.add_shadow(&ob, &this);
            host.calls.watch_shadow(&this, &ob);
        }
        Ok(accepted)
    }

    /// Ends this object's shadowing. The object itself lives on.
    fn remove_shadow(host) -> () {
        host.world.end_shadowing(&host.this());
        Ok(())
    }

    /// The object that this one shadows, or `()`.
    fn query_shadowed(host) -> Option<Obj> {
        Ok(host.this().shadowed())
    }
}

//! What outlasts a reboot with no player to carry it: places and alarms.

use rhai::{Array, Dynamic, ImmutableString};

use super::alarms::seconds;
use super::context::Context;
use super::privileged::require_privilege;
use super::quotas::make_room_for_save;
use super::scarcity::is_only_a_mould;
use crate::files::{area_of, below, script_path};
use crate::recover::place_name;
use crate::script::{Fallible, OrThis, Rest, fail, is_library, type_name};
use crate::store::Shelf;
use crate::world::{Flag, Obj};

const LONGEST_NAME: usize = 300;

efuns! {
    /// Makes this room or fixed container a lasting place, and at once gives it back the things and the variables
    /// that it stored. `true` names it by its path, and a string names it within its area. `owner` ties either name to
    /// a character, so that there is one for each. `false` erases its record. Destructing a place unloads it.
    fn set_lasting(host, name: Dynamic, owner: Option<ImmutableString>) -> () {
        let (this, recovery) = (host.this(), host.recovery());
        let Some(name) = record_name(host, &this, &name, owner)? else {
            recovery.end_place(host, &this);
            return Ok(());
        };
        // A thing's blueprint must not take its clone's name.
        if is_only_a_mould(host, &this) || host.loader.examination.is_on() {
            return Ok(());
        }
        let earlier = earlier_names(host, &this, &name);
        if host.reloads.is_rehearsing() {
            let (place, wanted) = (this.clone(), name.clone());
            host.after_reload(&this, move |host| host.recovery().load_place(host, &place, &wanted, &earlier));
            return recovery.rehearse_place(host, &this, &name);
        }
        if !recovery.vault.has(Shelf::Record, &name) {
            make_room_for_save(host, &name, 0)?;
        }
        recovery.load_place(host, &this, &name, &earlier)
    }

    /// The loaded place that has the name which `set_lasting(name, owner)` would give here, or `()`.
    fn find_lasting(host, name: Dynamic, owner: Option<ImmutableString>) -> Option<Obj> {
        Ok(record_name(host, &host.this(), &name, owner)?.and_then(|name| host.world.holder(&name)))
    }

    /// Whether a lasting place would store the thing as it is now: it is recoverable or auto-loads, and is not a living.
    fn query_storable(host, thing: OrThis) -> bool {
        thing.0.filter(|thing| !thing.is(Flag::Living)).map_or(Ok(false), |thing| host.recovery().is_storable(host, &thing))
    }

    /// The path that a script has now, if its own has no file and /secure/moved says where it went; otherwise `()`.
    /// Ask before you load a path that you have saved.
    fn query_moved(host, path: ImmutableString) -> Option<String> {
        let path = script_path(&path, "/").or_else(|error| fail(error.to_string()))?;
        Ok(if host.files.exists(&format!("{path}.rhai")) { None } else { host.variables.moves.moved_to(&path) })
    }

    /// Privileged. A save file or a place that could not follow the script or folder `from` to `to`, because
    /// something is stored under its new name. It is that name, or `()` if there is none.
    fn query_move_clash(host, from: ImmutableString, to: ImmutableString) -> Option<String> {
        require_privilege(host, "query_move_clash")?;
        let path = |text| script_path(text, "/").or_else(|error| fail(error.to_string()));
        let (from, to, vault) = (path(&from)?, path(&to)?, &host.recovery().vault);
        let taken: Vec<_> = vault.read(|stored| {
            let records = stored.records.keys().map(|name| (Shelf::Record, name));
            let names = records.chain(stored.save_files.keys().map(|name| (Shelf::SaveFile, name)));
            names.filter(|(_, name)| below(name, &to).is_some()).map(|(shelf, name)| (shelf, name.clone())).collect()
        });
        let mut clashes = Vec::new();
        for (shelf, name) in taken {
            host.budget.check_time()?;
            let old = format!("{from}{}", &name[to.len()..]);
            if host.variables.moves.moved_from(&old).iter().chain([&old]).any(|earlier| *earlier != name && vault.has(shelf, earlier)) {
                clashes.push(name);
            }
        }
        Ok(clashes.into_iter().min())
    }

    /// The name of the object's record if it is a lasting place, and otherwise `()`.
    fn query_lasting(_host, ob: OrThis) -> Option<ImmutableString> {
        Ok(ob.0.and_then(|ob| ob.place_name()))
    }

    /// The player or lasting place that a thing belongs to, or `()`. A place's own stock does not belong to it.
    fn query_holder(_host, thing: OrThis) -> Option<Obj> {
        let holder = |thing: Obj| thing.environment()?.nearest_holder().filter(|it| !it.is(Flag::Place) || thing.is(Flag::Brought));
        Ok(thing.0.and_then(holder))
    }

    /// Tries again to make the things that wait in a lasting place's record. A room does so at each reset.
    fn retry_waiting(host, place: OrThis) -> () {
        place.0.map_or(Ok(()), |place| host.recovery().retry_place(host, &place))
    }

    /// Has the driver call this object's `function(args...)` after `delay` seconds, and then every `repeat` unless
    /// that is 0, across reboots. It is for a blueprint, which is loaded when the time comes, or for a player or a
    /// lasting place, which get it when they are next in the game. It is `false` if that call is set already with
    /// that repeat; it then keeps its time, so `create` may set it.
    fn set_lasting_alarm(host, delay: f64, repeat: f64, function: ImmutableString, args: Rest) -> bool {
        let whole = |time| seconds(time).map(|time| time.as_secs_f64().ceil() as i64);
        let (this, delay, repeat) = (host.this(), whole(delay)?, whole(repeat)?);
        if host.loader.examination.is_on() {
            return Ok(true);
        }
        let set = move |host: &Context, this: &Obj| host.recovery().set_alarm(host, this, delay, repeat, &function, args.0);
        if host.reloads.is_rehearsing() {
            // A single one may have rung already, and a reload must not set it again.
            let owner = this.clone();
            host.after_reload(&this, move |host| if repeat > 0 { set(host, &owner).map(drop) } else { Ok(()) });
            return Ok(true);
        }
        set(host, &this)
    }

    /// Cancels this object's lasting alarm with that function and those arguments, and tells whether there was one.
    fn remove_lasting_alarm(host, function: ImmutableString, args: Rest) -> bool {
        host.recovery().remove_alarm(host, &host.this(), &function, &args.0)
    }

    /// This object's lasting alarms, the next first, as `#{ function, args, left, repeat }`.
    fn query_lasting_alarms(host) -> Array {
        host.recovery().describe_alarms(host, &host.this())
    }

    /// The number of the edition that the game is written for, which `/secure/edition` holds.
    fn query_edition(host) -> i64 {
        Ok(host.edition.number as i64)
    }

    /// A setting of `recover`, `economy` or `limits` as text, such as `"permanent"` for `"recover.mode"`.
    fn query_setting(host, key: ImmutableString) -> String {
        let is_open = ["recover.", "economy.", "limits."].iter().any(|group| key.starts_with(group));
        let text = host.recovery().settings.text_of(&key).filter(|_| is_open);
        text.map_or_else(|| fail(format!("scripts can read no setting `{key}`")), |text| Ok(text.to_owned()))
    }
}

/// A plain clone of a class in /std is named by whoever uses it.
fn author(host: &Context, this: &Obj) -> Obj {
    host.calls.visits.callers().into_iter().find(|ob| !is_library(&ob.path)).unwrap_or_else(|| this.clone())
}

/// A name that lies in an area goes along when the file that gives it moves to another.
fn earlier_names(host: &Context, this: &Obj, name: &str) -> Vec<String> {
    let (path, mut names) = (author(host, this).path.clone(), host.variables.moves.moved_from(name));
    if let Some(within) = name.strip_prefix(&place_name(area_of(&path), "", None)) {
        for old in
            host.variables.moves.moved_from(&path).iter().map(|old| place_name(area_of(old), within, None))
        {
            if old != name && !names.contains(&old) {
                names.push(old);
            }
        }
    }
    names
}

/// `None` for `false`.
fn record_name(
    host: &Context,
    this: &Obj,
    name: &Dynamic,
    owner: Option<ImmutableString>,
) -> Fallible<Option<ImmutableString>> {
    let owner = owner.map(|owner| owner.to_lowercase());
    owner.as_deref().map(crate::access::check_name).transpose().or_else(fail)?;
    let author = author(host, this);
    if let Ok(is_lasting) = name.as_bool() {
        // Below the file's path, so that it follows the file when that is moved.
        let owned = owner.map(|owner| place_name(&author.path, "", Some(&owner)).into());
        return Ok(is_lasting.then(|| owned.unwrap_or_else(|| this.path.clone())));
    }
    let Ok(name) = name.as_immutable_string_ref() else {
        return fail(format!("`set_lasting` wants true, false or a name, not {}", type_name(name)));
    };
    if name.is_empty()
        || name.len() > LONGEST_NAME
        || name.contains(|letter: char| letter.is_control() || letter == '@')
    {
        return fail(format!(
            "the name of a place has 1 to {LONGEST_NAME} bytes, with no @ and no control character"
        ));
    }
    Ok(Some(place_name(area_of(&author.path), &name, owner.as_deref()).into()))
}

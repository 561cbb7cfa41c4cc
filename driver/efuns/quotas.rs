//! Limits on what an area may use. The master decides which areas have them.

use rhai::{ImmutableString, Map};

use super::alarms::seconds;
use super::context::Context;
use super::privileged::require_privilege;
use crate::files::{Edit, area_of};
use crate::script::{Fallible, Payer, fail, map_of};
use crate::world::{Allowance, Obj, Quota};

/// A file or folder takes whole blocks, so that a million empty ones are not free.
const BLOCK: u64 = 4096;
/// What a save file takes beside its variables: its name and its row.
const SAVE_FILE_OVERHEAD: u64 = 512;
const LONGEST_REST: u64 = 3600;

efuns! {
    /// Privileged. Gives a home, a domain or a top folder a quota until the driver stops, or with `()`
    /// lifts it. `limits` is `#{ resources, objects, alarms, disk, rest }`: `disk` is the bytes of its files
    /// and save files, and `rest` the seconds that its alarms wait after a whole task's worth of work.
    fn set_quota(host, area: ImmutableString, limits: Option<Map>) -> () {
        require_privilege(host, "set_quota")?;
        if area_of(&format!("{area}/file")) != area || area == "/std" {
            return fail(format!("{area} is not an area that can have a quota"));
        }
        let is_new = host.world.quota(&area).is_none();
        host.world.set_allowance(&area, limits.as_ref().map(allowance).transpose()?);
        if let Some(quota) = host.world.quota(&area).filter(|_| is_new) {
            quota.stored.replace(host.recovery().vault.stored_in(&area));
            let is_its_own = |ob: &Obj| [&ob.path, &ob.maker].iter().any(|path| area_of(path) == area);
            for ob in host.world.objects().iter().filter(|ob| ob.quota().is_none() && is_its_own(ob)) {
                host.world.charge(ob, quota.clone());
            }
        }
        Ok(())
    }

    /// What an area uses of its quota, as `#{ resources, objects, alarms, disk }`, or `()` if it has none.
    fn query_quota_used(host, area: ImmutableString) -> Option<Map> {
        let Some(quota) = host.world.quota(&area) else { return Ok(None) };
        let used = [
            ("resources", quota.resources()),
            ("objects", quota.objects()),
            ("alarms", quota.alarms()),
            ("disk", count_disk(host, &quota)?),
        ];
        Ok(Some(map_of(used.map(|(what, amount)| (what, amount.cast_signed().into())))))
    }
}

fn allowance(limits: &Map) -> Fallible<Allowance> {
    let limit = |what: &str| match limits.get(what).and_then(|value| u64::try_from(value.as_int().ok()?).ok())
    {
        Some(amount) => Ok(amount),
        None => fail(format!("a quota needs `{what}`, a whole number that is not negative")),
    };
    Ok(Allowance {
        resources: limit("resources")?,
        objects: limit("objects")?,
        alarms: limit("alarms")?,
        disk: limit("disk")?,
        rest: seconds(limit("rest")?.min(LONGEST_REST) as f64)?,
    })
}

/// Fails unless the area that the edit writes in has room for it.
pub(super) fn make_room_for_edit(host: &Context, edit: &Edit) -> Fallible<()> {
    let area = |path: &str| area_of(&format!("{path}/file")).to_owned();
    let Some(quota) = host.world.quota(&area(edit.path())) else { return Ok(()) };
    let size = host.files.size(edit.path());
    let after = match edit {
        Edit::Replace(_, bytes) => blocks(bytes.len() as u64),
        Edit::Append(_, text) => blocks(size.unwrap_or(0) + text.len() as u64),
        Edit::MakeFolder(_) => BLOCK,
        Edit::Rename(from, _) if area(from) != quota.area => tree_bytes(host, from)?,
        _ => 0,
    };
    make_room(host, &quota, after.saturating_sub(size.map_or(0, blocks)))?;
    // An undo may bring back what a count has missed.
    host.world.on_undo(move |_| quota.disk_estimate.set(None));
    Ok(())
}

/// Fails unless there is room for a save file of that size. One that lies in no quota's area is
/// charged to the code that asked for it, as when a junior wizard clones `/std/board`.
pub(super) fn make_room_for_save(host: &Context, name: &str, size: usize) -> Fallible<()> {
    let size = size as u64 + SAVE_FILE_OVERHEAD;
    if let Some(quota) = host.quotas.quota_over(name) {
        let before =
            host.recovery().vault.save_file(name).map_or(0, |file| file.size() as u64 + SAVE_FILE_OVERHEAD);
        make_room(host, &quota, size.saturating_sub(before))?;
        host.world.on_undo(move |_| quota.disk_estimate.set(None));
    } else if let Some(Payer { quota, .. }) = host.rights.payer()? {
        let name = name.to_owned();
        let before = quota.saved_elsewhere.borrow().get(&name).copied().unwrap_or(0);
        make_room(host, &quota, size.saturating_sub(before))?;
        quota.saved_elsewhere.borrow_mut().insert(name.clone(), size);
        host.world.on_undo(move |_| {
            quota.disk_estimate.set(None);
            quota.saved_elsewhere.borrow_mut().insert(name, before);
        });
    }
    Ok(())
}

/// The estimate only grows, so the disk is walked only when the area seems to be full.
fn make_room(host: &Context, quota: &Quota, growth: u64) -> Fallible<()> {
    let Some(Allowance { disk: most, .. }) = quota.allowance().filter(|_| growth > 0) else { return Ok(()) };
    let used = match quota.disk_estimate.get() {
        Some(estimate) if estimate + growth <= most => estimate,
        _ => count_disk(host, quota)?,
    };
    if used + growth > most {
        return fail(format!(
            "{} has used up its quota of disk: {used} of {most} bytes, and this needs {growth}",
            quota.area
        ));
    }
    quota.disk_estimate.set(Some(used + growth));
    Ok(())
}

fn count_disk(host: &Context, quota: &Quota) -> Fallible<u64> {
    let saved = host.recovery().vault.save_file_sizes(|name| area_of(name) == quota.area);
    let saved: u64 = saved.into_iter().map(|size| size as u64 + SAVE_FILE_OVERHEAD).sum();
    let elsewhere: u64 = quota.saved_elsewhere.borrow().values().sum();
    let used = tree_bytes(host, &quota.area)? + saved + elsewhere;
    host.budget.check_time().map(|()| used)
}

fn tree_bytes(host: &Context, path: &str) -> Fallible<u64> {
    host.files.walk(path).map(|(_, size)| host.budget.check_time().map(|()| blocks(size.unwrap_or(0)))).sum()
}

fn blocks(bytes: u64) -> u64 {
    bytes.max(1).next_multiple_of(BLOCK)
}

//! The first release's master has no hook for a rank that the shell sets, or for a rename. A game has its own
//! copy of it, so the driver does here what a later master does for itself. Any other master is left alone.

use rhai::{Dynamic, Map};

use crate::access::Rank;
use crate::script::{Fallible, Host, Name};
use crate::world::Obj;

const FUNCTIONS: [&str; 5] = ["fit_home_to_rank", "query_domain", "set_domain", "grant", "record"];

struct Master<'a>(&'a Host, Obj);

impl<'a> Master<'a> {
    fn of(host: &'a Host) -> Fallible<Option<Self>> {
        let master = host.rights.master()?;
        let is_known = FUNCTIONS.iter().all(|function| host.programs.has_hook(&master, Name::of(function)));
        Ok(is_known.then_some(Self(host, master)))
    }

    fn call<const N: usize>(&self, function: &str, mut args: [Dynamic; N]) -> Fallible<Dynamic> {
        self.0.calls.hook(&self.1, Name::of(function), &mut args)
    }

    fn record(&self, deed: String) -> Fallible<()> {
        self.call("record", [deed.into()]).map(drop)
    }
}

/// What its `promote` does after a change of rank.
pub fn fit_to_rank(host: &Host, name: &str, rank: Rank) -> Fallible<()> {
    let Some(master) = Master::of(host)? else { return Ok(()) };
    let _ = master.call("fit_home_to_rank", [name.into()])?;
    let domain = master.call("query_domain", [name.into()])?;
    if rank == Rank::Mortal {
        let _ = master.call("set_domain", [name.into(), Dynamic::UNIT])?;
    } else if rank < Rank::Arch && !domain.is_unit() {
        let _ = master.call("grant", [domain, Map::new().into()])?;
    }
    master.record(format!("the shell changed the rank of {name} to {}", rank.number()))
}

/// Only an arch's command may change a ban, so this goes to the variables.
pub(super) fn rekey(host: &Host, old: &str, new: Option<&str>) -> Fallible<()> {
    host.budget.renew();
    let Some(master) = Master::of(host)? else { return Ok(()) };
    let mut limits = None;
    for held in host.variables.held_by(&master.1)? {
        let Some(mut map) = held.value.try_cast::<Map>() else { continue };
        if held.name == "granted" {
            limits = map.remove(format!("/w/{old}").as_str());
        } else if ["domains", "bans", "addresses"].contains(&held.name.as_str()) {
            let value = map.remove(old);
            map.extend(new.map(Into::into).zip(value));
            host.world.set_variable(&master.1, held.slot, map.into());
        }
    }
    let Some(new) = new else { return master.record(format!("{old} was deleted")) };
    if let Some(limits) = limits {
        let _ = master.call("grant", [format!("/w/{new}").into(), limits])?;
    }
    let _ = master.call("fit_home_to_rank", [new.into()])?;
    master.record(format!("{old} was renamed to {new}"))
}

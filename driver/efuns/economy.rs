//! The resources that pay for all that exists. No efun can set a pool.

use rhai::{Array, Map};

use super::privileged::require_privilege;
use crate::script::{OrThis, fail, map_of};
use crate::world::{Effect, Flag, Obj};

efuns! {
    /// Sets this object's cost, settling the difference with CRP. It is `false`, and nothing changes,
    /// if CRP cannot pay. In `create` only the last cost counts. A blueprint always costs 0.
    fn set_resources(host, cost: i64) -> bool {
        let this = host.this();
        if cost < 0 {
            return fail(format!("a cost cannot be negative, and {cost} is"));
        }
        Ok(this.is_alive() && (!this.is(Flag::Clone) || host.quotas.reprice(&this, cost, || host.rights.payer())?))
    }

    /// The object's own cost, without its contents.
    fn query_resources(_host, ob: OrThis) -> i64 {
        Ok(ob.0.map_or(0, |ob| ob.cost()))
    }

    /// The Current Resource Pool: what is free to make things with.
    fn query_crp(host) -> i64 {
        Ok(host.world.crp())
    }

    /// The Saved Resource Pool: what the stored things of absent players hold.
    fn query_srp(host) -> i64 {
        Ok(host.world.srp())
    }

    /// All the resources that there are: CRP, SRP and the cost of every live object.
    fn query_constant(host) -> i64 {
        Ok(host.world.constant())
    }

    /// A clone of this object's file that takes `cost` out of this object's own, so it works at
    /// CRP 0. It is covered if this object is. Its `create` cannot clone.
    fn clone_split(host, cost: i64) -> Option<Obj> {
        let this = host.this();
        if !this.is_alive() || this.is(Flag::Unpaid) || !(0..=this.cost()).contains(&cost) {
            return fail(format!("{cost} cannot be split from an object that has paid {}", this.cost()));
        }
        host.tasks.atomic(|| {
            host.life.load(&this.path)?;
            host.world.set_cost(&this, this.cost() - cost);
            let Some(part) = host.life.clone_frugally(&this.path, Some(cost))? else {
                return fail("the new part was destructed as it was made");
            };
            [Flag::Covered, Flag::Brought].into_iter().for_each(|flag| host.world.set_flag(&part, flag, this.is(flag)));
            Ok(Some(part))
        })
    }

    /// How many times faster than usual weapons and armour should wear: 1.0 until resources are low,
    /// then rising to `economy.wear` at CRP 0.
    fn query_wear_factor(host) -> f64 {
        Ok(host.recovery().wear_factor(&host.world))
    }

    /// Says whether this thing is broken. While resources are low a broken thing gets `crumble()`
    /// and is destructed.
    fn set_crumbling(host, is_broken: bool) -> () {
        let this = host.this();
        if this.is(Flag::Clone) {
            host.world.set_flag(&this, Flag::Broken, is_broken);
            host.world.emit(Effect::Broken(this));
        }
        Ok(())
    }

    /// Privileged. The `count` largest holders of resources in each of five lists: `areas` and `makers`
    /// (by the file that cloned each thing), `files`, `players` and `stored`. A holder is
    /// `#{ name, things, resources }`. Two more lists go by `things`, whatever they cost: `clones`, by the file that
    /// cloned each, and `alarms`, by the file of each one's object. It looks at every object.
    fn query_holders(host, count: i64) -> Map {
        require_privilege(host, "query_holders")?;
        host.recovery().holders(host, count.try_into().unwrap_or(0))
    }

    /// How much there is in the game now, as `#{ blueprints, clones, alarms }`.
    fn query_census(host) -> Map {
        let (blueprints, clones) = host.world.count_objects();
        let counts = [("blueprints", blueprints), ("clones", clones), ("alarms", host.world.count_alarms())];
        Ok(map_of(counts.map(|(key, count)| (key, (count as i64).into()))))
    }

    /// The pools' past as `#{ time, crp, srp, live }`, oldest first. There is a sample for each minute
    /// in which they changed, thinned to one an hour after a day and one a day after 30 days.
    fn query_pool_history(host) -> Array {
        let history = host.recovery().history.borrow();
        let rows = history.samples.iter().map(|(time, pools)| {
            let row = [("time", *time), ("crp", pools.crp), ("srp", pools.srp), ("live", pools.live)];
            map_of(row.map(|(key, number)| (key, number.into()))).into()
        });
        Ok(rows.collect())
    }
}

//! Scripts on a host that has no game around it.

mod editions;
mod oracle;
mod programs;

use std::rc::Rc;

use super::{Actor, Driver, Edition, Efun, Fallible, Host, Name, Value, on_game_stack};
use crate::files::Files;
use crate::settings::Settings;
use crate::world::{Obj, World};

struct Explosive;

impl Driver for Explosive {
    fn efuns(&self) -> Vec<&'static Efun> {
        vec![&Efun {
            name: "explode",
            doc: &[],
            module: "",
            parameters: &[],
            gives: super::kinds::Kinds::ANY,
        }]
    }

    fn run_efun(&self, host: &Host, _: usize, _: &mut [Value]) -> Fallible<Value> {
        let other = host.life.clone_object("/counter")?.unwrap();
        host.world.set_cost(&other, 7);
        host.movement.move_object(&host.this(), &other)?;
        panic!("on purpose")
    }

    fn unload_place(&self, _: &Host, _: &Obj) -> Fallible<()> {
        Ok(())
    }
}

fn host_with(scripts: &[(&str, &str)], edition: Edition) -> Rc<Host> {
    let files = Files::built_in();
    for (path, text) in scripts.iter().chain(&[("/std/prelude", ""), ("/secure/master", "")]) {
        files.put(&format!("{path}.rhai"), Some(text));
    }
    let mut limits = Settings::default().limits;
    limits.time *= 100;
    Host::new(Rc::new(World::new(100, 0, 0)), files, limits, edition, Rc::new(Explosive))
}

#[test]
fn a_panic_in_an_efun_is_undone_and_the_game_goes_on() {
    const COUNTER: &str = "
        let count = 0;
        fn add() { this.count += 1; this.count }
        fn fumble() { add(); try { explode() } catch {} }";
    on_game_stack(|| {
        let host = host_with(&[("/counter", COUNTER)], Edition::default());
        let counter =
            host.task(Actor::default(), || host.life.clone_object("/counter")).ok().flatten().unwrap();
        let call = |name| {
            host.task(Actor::default(), || host.calls.hook(&counter, Name::of(name), &mut []))
                .map_err(String::from)
        };
        let (world, objects) = (&host.world, host.world.objects().len());
        assert!(call("fumble").unwrap_err().contains("the driver panicked: on purpose"));
        assert!(counter.environment().is_none());
        assert_eq!((world.objects().len(), world.crp(), world.check_books()), (objects, 100, Ok(())));
        assert_eq!(call("add").unwrap().as_int(), Ok(1));
    });
}

//! What scripts may call, one file to a topic. An efun's doc comment is its manual.

/// Declares a topic's efuns. The parameters' types check and convert what a script passes.
macro_rules! efuns {
    ($($(#[doc = $doc:literal])+ fn $name:ident($host:ident $(, $parameter:ident: $type:ty)*) -> $answer:ty $body:block)*) => {
        $(
            $(#[doc = $doc])+
            fn $name($host: &crate::efuns::Context $(, $parameter: $type)*) -> crate::script::Fallible<$answer> $body
        )*

        pub(super) static EFUNS: &[(crate::script::Efun, crate::efuns::Run)] = &[$((crate::script::Efun {
            name: stringify!($name),
            doc: &[$($doc),+],
            module: module_path!(),
            parameters: &[$(crate::script::Parameter {
                name: stringify!($parameter),
                wanted: <$type as crate::script::Argument>::WANTED,
                kinds: <$type as crate::script::Argument>::KINDS,
                count: <$type as crate::script::Argument>::COUNT,
            }),*],
            gives: <$answer as crate::script::Answer>::KINDS,
        }, |host, args| {
            let _args = &mut crate::script::Given { base: host, efun: stringify!($name), args, taken: 0 };
            $name(host $(, _args.next(stringify!($parameter))?)*).map(crate::script::Answer::into_answer)
        })),*];
    };
}

mod accounts;
mod alarms;
mod backup_state;
mod backups;
mod candidates;
mod characters;
mod clients;
mod commands;
mod containment;
mod context;
mod debugging;
mod drafts;
mod economy;
mod files;
pub mod first_master;
mod http;
mod json;
mod lasting;
mod manual;
mod objects;
mod output;
mod peace;
mod peer;
mod phrases;
mod privileged;
mod quotas;
mod requests;
mod saving;
mod scarcity;
mod strings;
mod typing;
mod values;

pub use backup_state::BackupFile;
pub use characters::{change_character, obstacle_to_change, withdraw_proofs};
pub use commands::execute;
pub use context::{Context, Services};
pub use http::{describe_answer, describe_request, response_from};
pub use json::from_json;
pub use peer::Peer;
pub use requests::{Awaited, Requests};

use std::rc::Rc;

use crate::script::{Driver, Efun, Fallible, Host, Value};
use crate::world::Obj;
use context::Run;

/// The efuns of one game.
pub struct Table {
    services: Rc<Services>,
    bodies: Vec<Run>,
}

impl Table {
    pub fn new(services: Rc<Services>) -> Self {
        Self { services, bodies: with_bodies().map(|(_, body)| *body).collect() }
    }
}

impl Driver for Table {
    fn efuns(&self) -> Vec<&'static Efun> {
        all().collect()
    }

    fn run_efun(&self, host: &Host, number: usize, args: &mut [Value]) -> Fallible<Value> {
        self.bodies[number](&Context { host, services: &self.services }, args)
    }

    fn unload_place(&self, host: &Host, place: &Obj) -> Fallible<()> {
        self.services.recovery.unload_place(host, place)
    }
}

pub fn all() -> impl Iterator<Item = &'static Efun> {
    with_bodies().map(|(efun, _)| efun)
}

fn with_bodies() -> impl Iterator<Item = &'static (Efun, Run)> {
    let topics = [
        accounts::EFUNS,
        alarms::EFUNS,
        backups::EFUNS,
        characters::EFUNS,
        clients::EFUNS,
        commands::EFUNS,
        containment::EFUNS,
        debugging::EFUNS,
        drafts::EFUNS,
        economy::EFUNS,
        files::EFUNS,
        http::EFUNS,
        lasting::EFUNS,
        manual::EFUNS,
        objects::EFUNS,
        output::EFUNS,
        peace::EFUNS,
        phrases::EFUNS,
        privileged::EFUNS,
        quotas::EFUNS,
        saving::EFUNS,
        scarcity::EFUNS,
        strings::EFUNS,
        typing::EFUNS,
        values::EFUNS,
    ];
    topics.into_iter().flatten()
}

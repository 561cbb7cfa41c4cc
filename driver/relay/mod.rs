//! Runs one game after another behind the same connections.
//!
//! The state of TLS and of compression cannot be handed to another process, so the process that was
//! started keeps the network for good. It runs the first game itself. Each later one runs in a child,
//! made from the binary that is then on disk, and events and output are relayed through its pipes.

mod child;
mod mailbox;
mod outlet;
mod process;
mod protocol;

use std::ffi::OsString;
use std::path::PathBuf;

use crossbeam_channel::Receiver;

pub use child::run_as_child;

use self::mailbox::Mailbox;
use self::outlet::Outlet;
use self::process::Process;
use self::protocol::{FromGame, Launcher, Role};
use crate::advice::new_adviser;
use crate::files::Files;
use crate::game::{Event, Failure, Game, Handover, Server, Surroundings, open_store};
use crate::net::{self, Health, LinkId, Net, Output};
use crate::settings::Settings;

/// Opens the game folder, with those settings or else with the ones that it has now.
pub type Open<'a> = &'a dyn Fn(Option<Settings>) -> Result<(Settings, Files), Failure>;

struct First<'a> {
    net: Net,
    mailbox: Mailbox,
    launcher: Launcher,
    open: Open<'a>,
    first_settings: Settings,
    data: PathBuf,
}

/// Runs games until one ends with no reboot. `options` are the arguments that name the game and its
/// settings, and `announce` gets the lines that say where it listens.
pub fn serve(
    open: Open,
    data: PathBuf,
    options: Vec<OsString>,
    announce: impl FnOnce(String),
) -> Result<(), Failure> {
    let launcher = Launcher::of_this_process(options);
    let (settings, files) = open(None)?;
    let store = open_store(&data, false)?;
    let mailbox = Mailbox::new();
    let net = Net::start(&settings, mailbox.slot())?;
    let mut server = Server::boot(settings.clone(), files, &data, store, None, mailbox.ends(), new_adviser)?;
    net.report(server.health());
    let tls = net.tls_address().map(|address| format!("tls {address}\n")).unwrap_or_default();
    // In a fragment, which a browser sends to no server or proxy.
    let keeper =
        server.invite_keeper().map(|it| format!("keeper {}#keeper={}\n", net.web_url(), it.as_str()));
    let keeper = keeper.unwrap_or_default();
    announce(format!("telnet {}\n{tls}web {}\n{keeper}", net.telnet_address(), net.web_url()));
    let mut first = First { net, mailbox, launcher, open, first_settings: settings, data };
    let outcome = first.run(server);
    first.net.finish();
    outcome
}

impl First<'_> {
    fn run(&mut self, mut server: Server) -> Result<(), Failure> {
        loop {
            let mut own = server.run(self);
            let Some(handover) = own.take_handover() else { return Ok(()) };
            let (mut handover, mut own) = (serde_json::to_string(&handover)?, Some(own));
            let why = loop {
                let starting = self.launcher.start(Role::Game, &handover);
                // While the child boots, so that it adds nothing to the pause.
                own.take().into_iter().for_each(Game::give_back_memory);
                match starting.and_then(|starting| starting.until_ready()) {
                    Err(why) => break why,
                    Ok(child) => match self.relay(child)? {
                        Some(next) => handover = next,
                        None => return Ok(()),
                    },
                }
            };
            server = self.take_back(&handover, why)?;
        }
    }

    /// Passes events and output until the child's game is over, and gives its handover.
    fn relay(&self, mut child: Process) -> Result<Option<String>, Failure> {
        self.net.serve_page(std::mem::take(&mut child.page));
        self.mailbox.forward_to(Outlet::open(&child.input)?);
        let end = self.hear_out(&mut child);
        self.mailbox.stop_forwarding();
        match end {
            Some(handover) => {
                child.let_exit(handover.is_none());
                Ok(handover)
            }
            None => Err(format!("the game has crashed ({})", child.end()).into()),
        }
    }

    /// Gives what the child said as it ended, or `None` if it crashed.
    fn hear_out(&self, child: &mut Process) -> Option<Option<String>> {
        loop {
            let bytes = protocol::read_bytes(&mut child.output).ok()?;
            if protocol::is_output(&bytes) {
                self.net.send_packed(bytes, protocol::output_in);
                continue;
            }
            match protocol::decode(&bytes).ok()? {
                FromGame::Leaving => self.mailbox.stop_forwarding(),
                FromGame::Ended { handover } => return Some(handover),
                FromGame::Ready { .. } | FromGame::Failed(_) | FromGame::Output(..) => return None,
            }
        }
    }

    /// Runs the game with this process's own code, since the new driver has failed.
    fn take_back(&mut self, handover: &str, why: String) -> Result<Server, Failure> {
        let lost = |cause| {
            format!("the new driver did not boot: {why}\nand the first one cannot take over: {cause}")
        };
        let mut handover: Handover =
            serde_json::from_str(handover).map_err(|error| lost(error.to_string()))?;
        handover.failure = Some(why.clone());
        self.net.serve_page(net::own_page());
        let boot = |(settings, files)| {
            Server::boot(
                settings,
                files,
                &self.data,
                open_store(&self.data, true)?,
                Some(handover.clone()),
                self.mailbox.ends(),
                new_adviser,
            )
        };
        // It may be the settings that have gone wrong since the trial.
        let outcome = (self.open)(None)
            .and_then(boot)
            .or_else(|_| (self.open)(Some(self.first_settings.clone())).and_then(boot));
        outcome.map_err(|error| {
            let words = "The game did not come back from its reboot. Your things are stored.\n";
            self.net.send(handover.links().map(|link| (link, Output::Text(words.to_owned()))).collect());
            lost(error.to_string()).into()
        })
    }
}

impl Surroundings for First<'_> {
    fn send(&mut self, output: Vec<(LinkId, Output)>, health: Health) {
        self.net.report(health);
        self.net.send(output);
    }

    fn try_new_driver(&self, handover: Handover, done: impl FnOnce(Result<(), String>) + Send + 'static) {
        self.launcher.try_out(handover, done);
    }

    fn leave(&mut self, _: Receiver<Event>) -> Vec<net::Event> {
        self.mailbox.renew()
    }
}

fn of_the_network(events: impl Iterator<Item = Event>) -> Vec<net::Event> {
    events.filter_map(|event| if let Event::Net(event) = event { Some(event) } else { None }).collect()
}

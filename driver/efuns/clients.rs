//! The program at the other end of a connection: its screen, and GMCP.

use rhai::{Dynamic, ImmutableString, Map};

use super::context::Context;
use super::json::to_json;
use super::peer::Peer;
use super::privileged::require_privilege;
use crate::net::{Client, Display, Gmcp, Output};
use crate::script::{OrThis, fail, inspect, map_of};
use crate::text::and_list;
use crate::world::{Effect, Obj};

/// These steer the client itself: `Client.GUI` has Mudlet download code and run it.
const PRIVILEGED_PACKAGES: [&str; 2] = ["client", "core"];

efuns! {
    /// The player's screen as `#{ width, height, display, client }`: its size, which is 80 by 24 if
    /// not known; `"colour"`, `"plain"` or `"reader"`; and what the client calls itself, or `""`.
    fn query_screen(host, ob: OrThis) -> Map {
        let known = with_peer(host, ob.0, |peer| Client { display: peer.choice.on(&peer.client), ..peer.client.clone() });
        let client = known.unwrap_or_default();
        Ok(map_of([
            ("width", (client.width as i64).into()),
            ("height", (client.height as i64).into()),
            ("display", client.display.name().into()),
            ("client", client.name.into()),
        ]))
    }

    /// From the end of this task, shows text on this object's connection in `"colour"`, `"plain"`, for a
    /// screen `"reader"`, or with `"auto"` as suits the client.
    fn set_display(host, display: ImmutableString) -> () {
        let Some(choice) = Display::ALL.into_iter().find(|known| display == known.name()) else {
            let known = Display::ALL.map(Display::name);
            return fail(format!("`{display}` is not a display; there are {}", and_list(&known)));
        };
        host.this().link().inspect(|link| host.world.emit(Effect::Output(*link, Output::Display(choice))));
        Ok(())
    }

    /// Whether the object's client speaks GMCP and wants a package such as `"Char.Vitals"`: it has
    /// listed that or `"Char"` with `Core.Supports`, or has given no list.
    fn wants_gmcp(host, ob: Option<Obj>, package: ImmutableString) -> bool {
        Ok(Gmcp::is_name(&package) && with_peer(host, ob, |peer| peer.wants(&package)).unwrap_or(false))
    }

    /// Sends a GMCP message, with `data` as JSON, and tells whether the object's client speaks GMCP.
    /// Like text, it goes when the task ends and not if it is undone. `Client` and `Core` are privileged.
    fn send_gmcp(host, ob: Option<Obj>, package: ImmutableString, data: Option<Dynamic>) -> bool {
        if !Gmcp::is_name(&package) {
            return fail(format!("{} is not the name of a GMCP package, such as \"Guild.Rank\"", inspect(&package.into())));
        }
        let family = package.split('.').next().unwrap_or_default();
        if PRIVILEGED_PACKAGES.iter().any(|privileged| family.eq_ignore_ascii_case(privileged)) {
            require_privilege(host, "send_gmcp")?;
        }
        let link = ob.as_ref().and_then(Obj::link);
        let Some(link) = link.filter(|_| with_peer(host, ob, |peer| peer.client.gmcp) == Some(true)) else {
            return Ok(false);
        };
        let json = data.map(|data| to_json(host, data, "a GMCP message")).transpose()?.unwrap_or_default();
        if let Some(message) = Gmcp::new(&package, &json) {
            host.world.emit(Effect::Output(link, Output::Gmcp(message)));
        }
        Ok(true)
    }
}

fn with_peer<T>(host: &Context, ob: Option<Obj>, read: impl FnOnce(&Peer) -> T) -> Option<T> {
    host.services.clients.borrow().get(&ob?.link()?).map(read)
}

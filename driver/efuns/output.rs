//! Sending text. No newline is added, and text is wrapped for each reader on its way out.

use rhai::{Dynamic, ImmutableString};

use crate::script::{Closure, Fallible, Host, Name, inspect as inspected, text_of};
use crate::world::{Effect, Obj};

const CATCH_MSG: Name = Name::of("catch_msg");

efuns! {
    /// Tells `this_player()`. If there is none, the text goes to the log.
    fn write(host, text: Dynamic) -> () {
        match host.this_player() {
            Some(player) => tell(host, &player, &text),
            None => print(host, text_of(&text).trim_end_matches('\n').into()),
        }
    }

    /// Tells one object: its `catch_msg(text)` if it has one, and otherwise its connection. Here and
    /// in `say` and `tell_room`, the text may be a function that gives each listener their own.
    fn tell_object(host, ob: Option<Obj>, text: Dynamic) -> () {
        ob.map_or(Ok(()), |ob| tell(host, &ob, &text))
    }

    /// Tells the livings beside `this_player()`, or beside this object if there is none, but for
    /// `skip`: an object or an array of them.
    fn say(host, text: Dynamic, skip: Option<Vec<Obj>>) -> () {
        let speaker = host.this_player().unwrap_or_else(|| host.this());
        let mut skip = skip.unwrap_or_default();
        skip.push(speaker.clone());
        speaker.environment().map_or(Ok(()), |room| tell_all(host, &room, &text, &skip))
    }

    /// Tells the livings in a room, an object or a path, but for `skip`.
    fn tell_room(host, room: Dynamic, text: Dynamic, skip: Option<Vec<Obj>>) -> () {
        host.designated(&room)?.map_or(Ok(()), |room| tell_all(host, &room, &text, &skip.unwrap_or_default()))
    }

    /// Sends text straight to this object's connection, as a `catch_msg` does with what it lets by.
    fn write_socket(host, text: ImmutableString) -> () {
        send(host, &host.this(), text)
    }

    /// Writes a line to the log and to the wizard who is acting. An undo does not take it back.
    fn print(host, value: Dynamic) -> () {
        let text = text_of(&value);
        host.notice(log::Level::Info, text[..text.floor_char_boundary(20_000)].to_owned());
        Ok(())
    }

    /// As `print`, with a string shown in quotes.
    fn debug(host, value: Dynamic) -> () {
        print(host, inspected(&value).into())
    }

    /// Writes a line to the log under a name such as `"bug"`. No player or wizard is shown it.
    fn write_log(host, name: ImmutableString, text: ImmutableString) -> () {
        let line = format!("{name}: {}", text.trim_end()).replace('\n', " ");
        host.with_actor(|actor| *actor = Default::default(), || print(host, line.into()))
    }
}

pub(super) fn tell(host: &Host, listener: &Obj, text: &Dynamic) -> Fallible<()> {
    let text = match text.read_lock::<Closure>() {
        Some(compose) => host.call_closure(&compose, &mut [Dynamic::from(listener.clone())])?,
        None => text.clone(),
    };
    if text.is_unit() {
        return Ok(());
    }
    let text = text.try_cast_result::<ImmutableString>().unwrap_or_else(|other| text_of(&other).into());
    if host.has_hook(listener, CATCH_MSG) {
        return host.notify_bystander(listener, CATCH_MSG, &mut [text.into()]);
    }
    send(host, listener, text)
}

fn tell_all(host: &Host, room: &Obj, text: &Dynamic, skip: &[Obj]) -> Fallible<()> {
    // A function that words the text for a listener may trip over a broken one.
    let tell_one = |living| match text.is::<Closure>() {
        true => host.contain(|| tell(host, living, text)).map(drop),
        false => tell(host, living, text),
    };
    room.living_contents().iter().filter(|living| !skip.contains(living)).try_for_each(tell_one)
}

fn send(host: &Host, listener: &Obj, text: ImmutableString) -> Fallible<()> {
    if let Some(link) = listener.link() {
        // One string may be shared by many messages now, but each is written out after the task.
        host.commit_to(text.len())?;
        host.world.emit(Effect::Text(link, text));
    }
    Ok(())
}

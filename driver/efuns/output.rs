//! Sending text. No newline is added, and text is wrapped for each reader on its way out.

use rhai::{Dynamic, ImmutableString};
use rustc_hash::FxHashSet;

use crate::script::{Fallible, Host, Value, hooks, inspect as inspected, text_of};
use crate::world::{Effect, Obj};

const LONGEST_LOG_LINE: usize = 20_000;
/// Up to this many to skip, searching them is quicker than making a set.
const FEW_TO_SKIP: usize = 16;

efuns! {
    /// Tells `this_player()`. If there is none, the text goes to the log.
    fn write(host, text: Value) -> () {
        match host.tasks.this_player() {
            Some(player) => tell(host, &player, &text),
            None => print(host, text.with_dynamic(text_of).trim_end_matches('\n').into()),
        }
    }

    /// Tells one object: its `catch_msg(text)` if it has one, and otherwise its connection. Here and
    /// in `say` and `tell_room`, the text may be a function that gives each listener their own.
    fn tell_object(host, ob: Option<Obj>, text: Value) -> () {
        ob.map_or(Ok(()), |ob| tell(host, &ob, &text))
    }

    /// Tells the livings beside `this_player()`, or beside this object if there is none, but for
    /// `skip`: an object or an array of them.
    fn say(host, text: Value, skip: Option<Vec<Obj>>) -> () {
        let speaker = host.tasks.this_player().unwrap_or_else(|| host.this());
        let mut skip = skip.unwrap_or_default();
        skip.push(speaker.clone());
        speaker.environment().map_or(Ok(()), |room| tell_all(host, &room, text, &skip))
    }

    /// Tells the livings in a room, an object or a path, but for `skip`.
    fn tell_room(host, room: Value, text: Value, skip: Option<Vec<Obj>>) -> () {
        host.life.designated(&room)?.map_or(Ok(()), |room| tell_all(host, &room, text, &skip.unwrap_or_default()))
    }

    /// Sends text straight to this object's connection, as a `catch_msg` does with what it lets by.
    fn write_socket(host, text: ImmutableString) -> () {
        send(host, &host.this(), text)
    }

    /// How many texts this task has sent to that object's connection so far; 0 if it has none. Ask before
    /// and after a hook, to learn whether the hook has spoken for itself.
    fn query_told(host, ob: Option<Obj>) -> i64 {
        // Counting takes as long as the task has had effects.
        host.budget.check_time()?;
        let link = ob.and_then(|ob| ob.link());
        Ok(link.map_or(0, |link| host.world.count_texts(link)) as i64)
    }

    /// Writes a line to the log and to the wizard who is acting. An undo does not take it back.
    fn print(host, value: Dynamic) -> () {
        host.tasks.notice(log::Level::Info, cut_for_log(&text_of(&value)).to_owned());
        Ok(())
    }

    /// As `print`, with a string shown in quotes.
    fn debug(host, value: Dynamic) -> () {
        print(host, inspected(&value).into())
    }

    /// Writes a line to the log under a name such as `"bug"`. No player or wizard is shown it.
    fn write_log(host, name: ImmutableString, text: ImmutableString) -> () {
        let line = format!("{}: {}", cut_for_log(&name), cut_for_log(text.trim_end())).replace('\n', " ");
        host.tasks.with_actor(|actor| *actor = Default::default(), || print(host, line.into()))
    }
}

fn cut_for_log(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_LOG_LINE)]
}

pub(super) fn tell(host: &Host, listener: &Obj, text: &Value) -> Fallible<()> {
    let text = match text {
        Value::Function(compose) => {
            host.calls.call_closure(compose, &mut [Value::Object(listener.clone())])?
        }
        _ => text.clone(),
    };
    let Some(text) = worded(text) else { return Ok(()) };
    if host.programs.listens(listener) {
        return host.calls.notify_bystander(listener, hooks::CATCH_MSG, &mut [Value::Text(text)]);
    }
    send(host, listener, text)
}

fn worded(text: Value) -> Option<ImmutableString> {
    match text {
        Value::Text(text) => Some(text),
        nothing if nothing.is_nothing() => None,
        other => Some(other.with_dynamic(text_of).into()),
    }
}

fn tell_all(host: &Host, room: &Obj, text: Value, skip: &[Obj]) -> Fallible<()> {
    let text = match text {
        Value::Function(_) => text,
        same_for_all => worded(same_for_all).map_or(Value::Unit, Value::Text),
    };
    let many = (skip.len() > FEW_TO_SKIP).then(|| skip.iter().map(|ob| ob.id).collect::<FxHashSet<_>>());
    let hears =
        |living: &&Obj| !many.as_ref().map_or_else(|| skip.contains(living), |ids| ids.contains(&living.id));
    // A function that words the text for a listener may trip over a broken one.
    let tell_one = |living| match matches!(text, Value::Function(_)) {
        true => host.tasks.contain(|| tell(host, living, &text)).map(drop),
        false => tell(host, living, &text),
    };
    room.living_contents().iter().filter(hears).try_for_each(tell_one)
}

fn send(host: &Host, listener: &Obj, text: ImmutableString) -> Fallible<()> {
    if let Some(link) = listener.link() {
        // One string may be shared by many messages now, but each is written out after the task.
        host.budget.commit_to(text.len())?;
        host.world.emit(Effect::Text(link, text));
    }
    Ok(())
}

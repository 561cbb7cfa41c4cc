//! What a player's body may do with their typing: reword a line, go on with it, recall earlier ones, and prompt for the next.

use std::rc::Rc;

use rhai::{Array, ImmutableString, Map};

use super::commands::execute;
use super::context::Context;
use super::privileged::require_privilege;
use crate::script::{Closure, Command, Fallible, fail, map_of};
use crate::world::{Effect, Obj};

const LONGEST_PROMPT: usize = 500;

efuns! {
    /// Does a line as typed, with the player's rights, and tells whether anything took it. `modify_command` is not asked.
    /// Only a player's body may call it, while it deals with a line that they typed.
    fn type_line(host, line: ImmutableString) -> bool {
        execute(host, &typing_body(host, "type_line")?, &line)
    }

    /// Privileged. For a button of a client: calls the function as if `this_interactive()` had typed a command with that
    /// verb, and gives `#{ is_done, text }`. It is not done if the function gives `false`. `text` is what they
    /// would have read, with the refusal, and they are not sent it.
    fn as_command(host, verb: ImmutableString, function: Closure) -> Map {
        require_privilege(host, "as_command")?;
        let actor = host.tasks.actor.borrow().clone();
        let Some(link) = actor.interactive.as_ref().filter(|_| actor.player == actor.interactive).and_then(Obj::link) else {
            return fail("`as_command` needs a task that a player's client began");
        };
        let command = Rc::new(Command { verb, typed: true, refusal: Default::default() });
        let run = || host.tasks.with_actor(|actor| actor.command = Some(command.clone()), || host.calls.call_closure(&function, &mut []));
        let (answer, mut text) = host.world.diverting(link, run);
        let is_done = answer?.into_dynamic().as_bool() != Ok(false);
        text.extend(command.refusal.take().filter(|_| !is_done).map(|(_, refusal)| refusal.to_string()));
        Ok(map_of([("is_done", is_done.into()), ("text", text.into())]))
    }

    /// Has the function called after this task, as a task of its own, before the player's next line and in all ways
    /// like one: it waits for `limits.commands`, and may call `type_line` and this again, up to 200 times in a row. It is
    /// dropped if the player is asked for input or leaves. A second call replaces the first. The caller is as for `type_line`.
    fn after_line(host, function: Closure) -> () {
        if let Some(link) = typing_body(host, "after_line")?.link() {
            host.world.emit(Effect::Sequel(link, host.calls.handler(function)?));
        }
        Ok(())
    }

    /// The commands that were last typed on this object's connection, the oldest first and the running one last: at least
    /// 512 bytes of them. Blank lines, a line like the one before, and all that `input_to` took are left out.
    fn query_typed_lines(host) -> Array {
        let clients = host.services.clients.borrow();
        let peer = host.this().link().and_then(|link| clients.get(&link));
        Ok(peer.into_iter().flat_map(|peer| peer.history()).map(Into::into).collect())
    }

    /// Sets the prompt for commands on this object's connection, or with `()` goes back to `"> "`. It is one line of
    /// at most 500 bytes, and is shown after the next text. Like text, it is undone with its task.
    fn set_prompt(host, text: Option<ImmutableString>) -> () {
        if text.as_ref().is_some_and(|text| text.len() > LONGEST_PROMPT || text.contains('\n')) {
            return fail(format!("a prompt is one line of at most {LONGEST_PROMPT} bytes"));
        }
        host.this().link().inspect(|link| host.world.emit(Effect::Prompt(*link, text)));
        Ok(())
    }
}

fn typing_body(host: &Context, efun: &str) -> Fallible<Obj> {
    let (this, actor) = (host.this(), host.tasks.actor.borrow());
    let is_typed = actor.forcer.is_none() && actor.command.as_ref().is_none_or(|command| command.typed);
    if !is_typed || actor.interactive.as_ref() != Some(&this) {
        return fail(format!("only a player's body may call `{efun}`, on a line that they typed"));
    }
    Ok(this)
}

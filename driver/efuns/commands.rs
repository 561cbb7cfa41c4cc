//! Livings, their verbs and their input.

use std::rc::Rc;

use rhai::{Array, Dynamic, ImmutableString};

use super::context::Context;
use super::output::tell;
use crate::script::{
    Actor, Closure, Command, Diagnostic, Fallible, Host, OrThis, Value, fail, hooks, type_name,
};
use crate::world::{Flag, InputTo, Link, Obj, Verb, VerbMatch};

/// How many verbs one object may offer one living.
const MOST_VERBS: usize = 1000;

efuns! {
    /// Makes this object a living: it hears messages, is offered verbs and can `command`.
    fn enable_commands(host) -> () {
        host.world.make_living(&host.this());
        Ok(())
    }

    /// Whether the object has called `enable_commands`.
    fn living(_host, ob: OrThis) -> bool {
        Ok(ob.0.is_some_and(|ob| ob.is(Flag::Living)))
    }

    /// Whether the object has a connection now.
    fn interactive(_host, ob: OrThis) -> bool {
        Ok(ob.0.is_some_and(|ob| ob.link().is_some()))
    }

    /// The living that is acting, or `()`.
    fn this_player(host) -> Option<Obj> {
        Ok(host.tasks.this_player())
    }

    /// The connected object whose line began this task, or `()`.
    fn this_interactive(host) -> Option<Obj> {
        Ok(host.tasks.actor.borrow().interactive.clone())
    }

    /// Offers `this_player()` a verb, usually from `init`, for as long as the two stay together.
    /// The function gets the rest of the line, or `()`. It gives `true` or `()` when it has handled
    /// the command, and `false` to pass it on. The newest verb is tried first. With flag 1 the typed
    /// verb need only begin with `verb`; with 2 the argument also follows it with no space.
    fn add_action(host, function: Closure, verb: ImmutableString, flag: Option<i64>) -> () {
        let giver = host.this();
        let Some(living) = host.tasks.this_player().filter(|player| player.is(Flag::Living) && giver.is_near(player)) else {
            return fail("`add_action` needs a living `this_player()` beside this object; call it from `init`");
        };
        let matching = match flag {
            None | Some(0) => VerbMatch::Whole,
            Some(1) => VerbMatch::Prefix,
            Some(2) => VerbMatch::Joined,
            Some(other) => return fail(format!("the flag of `add_action` is 0, 1 or 2, not {other}")),
        };
        let verb = Verb { word: verb.to_lowercase().into(), matching, handler: host.calls.handler(function)? };
        if host.world.add_verb(&living, &giver, verb) > MOST_VERBS {
            return fail(format!("one object may offer at most {MOST_VERBS} verbs"));
        }
        Ok(())
    }

    /// The verbs that objects now offer the living, newest first.
    fn query_actions(_host, ob: OrThis) -> Array {
        let verbs = ob.0.map(|living| living.verbs(|_| true)).unwrap_or_default();
        Ok(verbs.into_iter().map(|(_, verb)| verb.word.clone().into()).collect())
    }

    /// The verb of the running command, in lower case, or `()`.
    fn query_verb(host) -> Option<ImmutableString> {
        Ok(host.tasks.actor.borrow().command.as_ref().map(|command| command.verb.clone()))
    }

    /// Whether the running command is a line that its player typed, and not one given to `command`.
    fn query_typed(host) -> bool {
        Ok(host.tasks.actor.borrow().command.as_ref().is_some_and(|command| command.typed))
    }

    /// Sets what the player reads if no one takes the command, and gives `false`. The last call
    /// wins, unless an earlier one had a higher priority; the default is 1.
    fn notify_fail(host, text: ImmutableString, priority: Option<i64>) -> bool {
        let priority = priority.unwrap_or(1);
        if let Some(command) = &host.tasks.actor.borrow().command {
            let mut refusal = command.refusal.borrow_mut();
            if refusal.as_ref().is_none_or(|(earlier, _)| priority > 0 && priority >= *earlier) {
                *refusal = Some((priority, text));
            }
        }
        Ok(false)
    }

    /// What `notify_fail` has left for the running command, or `()`.
    fn query_notify_fail(host) -> Option<ImmutableString> {
        let actor = host.tasks.actor.borrow();
        Ok(actor.command.as_ref().and_then(|command| command.refusal.borrow().as_ref().map(|(_, text)| text.clone())))
    }

    /// Has this living do a command as if it had typed it, and tells whether anything took it.
    fn command(host, line: ImmutableString) -> bool {
        perform(host, &this_living(host)?, &line)
    }

    /// As `command`, for a line that the calling object has chosen; a player's `command` function uses it.
    /// Until the line is done, no code may `quit`, take hidden input or a wizard's input, or call a privileged
    /// efun from outside /secure. A wizard is offered only the verbs of objects that the caller may write.
    fn force_command(host, line: ImmutableString) -> bool {
        let living = this_living(host)?;
        let forcer = host.calls.visits.caller(1).unwrap_or_else(|| living.clone()).path.clone();
        host.tasks.with_actor(|actor| actor.forcer = Some(forcer), || perform(host, &living, &line))
    }

    /// Whether a line given to `force_command` is running, or has set this code off.
    fn query_forced(host) -> bool {
        Ok(host.tasks.actor.borrow().forcer.is_some())
    }

    /// Runs the function with this living as `this_player()`, and gives its value. An alarm that the
    /// function sets keeps that too.
    fn as_this_player(host, function: Closure) -> Value {
        let this = host.this();
        if !this.is(Flag::Living) {
            return fail("only a living can be `this_player()`; call `enable_commands()` first");
        }
        let begin = |actor: &mut Actor| (actor.player, actor.command) = (Some(this.clone()), None);
        host.tasks.with_actor(begin, || host.calls.call_closure(&function, &mut []))
    }

    /// Sends `this_player()`'s next line to the function, once, in place of a command. Text written
    /// last without a newline is the prompt. It is `false` if there is no connection, or if another
    /// function already waits.
    fn input_to(host, function: Closure, hidden: Option<bool>) -> bool {
        if let Some(player) = host.tasks.this_player() {
            host.rights.require_input_to(&player, hidden.unwrap_or(false))?;
            if hidden == Some(true) || is_wizard(host, &player) {
                host.tasks.forbid_if_forced("take hidden input, or a wizard's")?;
            }
        }
        let linked = host.tasks.this_player().and_then(|player| player.link()).and_then(|id| Some((id, host.world.link(id)?)));
        let Some((id, link)) = linked.filter(|(_, link)| link.input_to.is_none()) else { return Ok(false) };
        let input_to = Some(InputTo { handler: host.calls.handler(function)?, hidden: hidden.unwrap_or(false) });
        host.world.set_link(id, Some(Link { input_to, ..link }));
        Ok(true)
    }
}

fn this_living(host: &Context) -> Fallible<Obj> {
    let this = host.this();
    if this.is(Flag::Living) {
        Ok(this)
    } else {
        fail("only a living can `command`; call `enable_commands()` first")
    }
}

fn is_wizard(host: &Context, ob: &Obj) -> bool {
    ob.account().and_then(|name| host.services.rank(&name)).is_some_and(|rank| rank.number() > 0)
}

/// Does a line that a script gave.
fn perform(host: &Context, living: &Obj, line: &str) -> Fallible<bool> {
    let forcer = host.tasks.actor.borrow().forcer.clone().filter(|_| is_wizard(host, living));
    offer_line(host, living, line, forcer.map_or(Origin::Script, Origin::ForcedOnWizard))
}

/// Does a line that the living's player typed.
pub fn execute(host: &Host, living: &Obj, line: &str) -> Fallible<bool> {
    offer_line(host, living, line, Origin::Typed)
}

#[derive(PartialEq)]
enum Origin {
    Typed,
    Script,
    /// By the code at that path.
    ForcedOnWizard(ImmutableString),
}

/// Offers a line to the verbs around a living, and then to its own `do_command`.
fn offer_line(host: &Host, living: &Obj, line: &str, origin: Origin) -> Fallible<bool> {
    let typed = origin == Origin::Typed;
    let line = line.trim();
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if verb.is_empty() {
        return Ok(false);
    }
    let command = Rc::new(Command { verb: verb.to_lowercase().into(), typed, refusal: Default::default() });
    let begin =
        |actor: &mut Actor| (actor.player, actor.command) = (Some(living.clone()), Some(command.clone()));
    host.tasks.with_actor(begin, || {
        let verb = &command.verb;
        for (giver, offered) in living.verbs(|offered| offered.takes(verb)) {
            let rest = if offered.matching == VerbMatch::Joined {
                line.get(offered.word.len()..).unwrap_or(rest)
            } else {
                rest
            };
            if !giver.is_alive() {
                continue;
            }
            // A wizard's tool, or a verb that heeds rank, would lend the forcer its rights.
            if let Origin::ForcedOnWizard(forcer) = &origin
                && !host.rights.could_have_written(forcer, &giver)?
            {
                continue;
            }
            if typed && !host.rights.may_take_verb(&giver, living, verb)? {
                // A verb that takes every line was not aimed at this one.
                if offered.word == *verb {
                    let warning =
                        Diagnostic::warning(format!("{} may not take the verb `{verb}`", giver.path));
                    host.calls.warn_at(
                        &offered.handler,
                        warning.cure("the game keeps it for its own command; choose another"),
                    );
                }
                continue;
            }
            let offer = || {
                let answer = host.calls.call_handler(&offered.handler, &mut [argument(rest)])?;
                is_handled(verb, &answer).or_else(|fault| host.calls.fail_at(&offered.handler, fault))
            };
            // A broken thing that overhears every line would leave a player no command at all.
            let overhears = offered.word.is_empty() && giver != *living;
            let is_taken = if overhears { host.tasks.contain(offer)? == Some(true) } else { offer()? };
            if is_taken {
                return Ok(true);
            }
        }
        if host.programs.has_hook(living, hooks::DO_COMMAND)
            && is_handled(
                verb,
                &host.calls.hook(living, hooks::DO_COMMAND, &mut [verb.into(), argument(rest)])?,
            )
            .or_else(fail)?
        {
            return Ok(true);
        }
        match command.refusal.take() {
            Some((_, refusal)) => tell(host, living, &Value::Text(refusal))?,
            None => host.calls.notify(living, hooks::UNKNOWN_COMMAND, &mut [verb.into(), line.into()])?,
        }
        Ok(false)
    })
}

fn argument(rest: &str) -> Dynamic {
    Some(rest.trim()).filter(|rest| !rest.is_empty()).map_or(Dynamic::UNIT, Into::into)
}

fn is_handled(verb: &str, answer: &Dynamic) -> Result<bool, String> {
    match answer.as_bool() {
        Ok(handled) => Ok(handled),
        Err(_) if answer.is_unit() => Ok(true),
        Err(_) => Err(format!(
            "the function for `{verb}` gave {}; give `true` or `()` if it is handled, or `false` to pass it on",
            type_name(answer)
        )),
    }
}

//! What an editor shows about a script that has not been saved.

use rhai::ImmutableString;

use super::privileged::{LONGEST_CODE, require_privilege};
use crate::script::{Closure, fail, inspect};
use crate::world::{Draft, Effect, Inquiry};

efuns! {
    /// Privileged. Asks about the unsaved text of a script, for the wizard whose line began the task: `question` is
    /// `"check"`, which needs the right to write the file, or `"complete"` or `"hover"` at a place in it. The game does not
    /// wait. A later task calls `done(answer)` with `#{ value }` or `#{ refusal, superseded }`. See `man editors`.
    fn examine_draft(host, question: ImmutableString, path: ImmutableString, text: ImmutableString, line: i64, character: i64, done: Closure) -> () {
        require_privilege(host, "examine_draft")?;
        let inquiry = match question.as_str() {
            "check" => Inquiry::Check,
            "complete" => Inquiry::Complete,
            "hover" => Inquiry::Hover,
            _ => return fail(format!("{} is not \"check\", \"complete\" or \"hover\"", inspect(&question.into()))),
        };
        let asker = host.tasks.actor.borrow().interactive.clone().filter(|asker| host.services.is_wizard(asker));
        let Some((wizard, asker)) = asker.and_then(|asker| Some((asker.account()?.into(), asker))) else {
            return fail("`examine_draft` works only for a wizard whose line began the task");
        };
        let (Ok(line), Ok(character)) = (line.try_into(), character.try_into()) else {
            return fail(format!("a script has no line {line} and character {character}"));
        };
        if text.len() > LONGEST_CODE {
            return fail(format!("a script holds at most {} MiB", LONGEST_CODE >> 20));
        }
        let path: String = host.loader.resolve(&path)?.into();
        host.rights.require_read(&format!("{path}.rhai"))?;
        // It is run, with the rights of its place.
        if inquiry == Inquiry::Check {
            host.rights.require_write(&format!("{path}.rhai"))?;
        }
        let draft = Box::new(Draft { wizard, inquiry, path, text: text.into(), line, character });
        host.world.emit(Effect::Draft { draft, asker, handler: host.calls.handler(done)? });
        Ok(())
    }
}

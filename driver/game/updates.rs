//! Reloading scripts between tasks, because a file was saved or a wizard asked.

use rhai::{Dynamic, ImmutableString};

use super::Game;
use crate::script::{Actor, Answer, Report, hooks};
use crate::world::Obj;

/// How many objects hear of a reload before players get their turn again.
const OBJECTS_PER_TURN: usize = 500;

impl Game {
    pub(super) fn files_changed(&mut self, paths: Vec<String>, author: Option<Obj>) {
        if self.is_ending() {
            return;
        }
        self.drafts.changes += 1;
        let mut paths: Vec<_> = paths.into_iter().map(ImmutableString::from).collect();
        // A file such as `well.RHAI` comes by its whole name, and is only complained of.
        paths.retain(|path| {
            let misnamed = crate::files::misnaming(path).filter(|_| self.host.files.exists(path));
            misnamed.map(|(meant, why)| self.report_update(&meant.into(), Some(why.into()), None)).is_none()
        });
        let (loaded, unused): (Vec<_>, Vec<_>) =
            paths.iter().cloned().partition(|path| self.host.programs.is_compiled(path));
        loaded.iter().for_each(|path| self.report_if_gone(path, author.clone()));
        // Files that were saved together may need each other, and so may one whose last try failed.
        let mut edited: Vec<_> =
            loaded.into_iter().filter(|path| self.host.reloads.is_edited(path)).collect();
        let (arriving, mut refused): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.refused).into_iter().partition(|path| self.host.files.is_arriving(path));
        self.refused = arriving;
        refused.retain(|path| self.host.reloads.is_edited(path));
        let together: Vec<_> =
            edited.iter().chain(refused.iter().filter(|path| !edited.contains(path))).cloned().collect();
        if together.len() > 1 || together.len() > edited.len() {
            match self.attempt(Actor::default(), |host| host.reloads.reload(&together)) {
                Ok(()) => {
                    self.continue_reload();
                    for path in &together {
                        self.report_update(path, None, author.clone().filter(|_| edited.contains(path)));
                    }
                    edited.clear();
                }
                Err(_) => self.refused.extend(refused),
            }
        }
        edited.iter().for_each(|path| self.update(path, false, author.clone()));
        for path in
            unused.iter().filter(|path| self.host.files.exists(&format!("{path}.rhai"))).collect::<Vec<_>>()
        {
            if let Err(problem) = self.attempt(Actor::default(), |host| host.reloads.check_file(path)) {
                self.report_update(path, Some(problem), author.clone());
            }
        }
        for path in paths {
            self.tell_master(hooks::SCRIPT_CHANGED, [Dynamic::from(path), author.clone().into_dynamic()]);
        }
    }

    /// A script in use that is missing or blank is no new version, and its objects go on.
    fn report_if_gone(&mut self, path: &ImmutableString, author: Option<Obj>) {
        let state = match self.host.files.read(&format!("{path}.rhai")) {
            // A wizard who typed `rm` knows.
            Err(error) if error.is_missing() && author.is_none() => "has been deleted",
            Ok(text) if text.trim().is_empty() && !self.host.reloads.is_blank(path) => "is empty",
            _ => return,
        };
        let problem = format!("{path}.rhai {state}. Its objects go on with the code that they have.");
        self.report_update(path, Some(problem.into()), author);
    }

    pub(super) fn update(&mut self, path: &ImmutableString, afresh: bool, wizard: Option<Obj>) {
        let actor = || Actor { player: wizard.clone(), ..Actor::default() };
        let mut outcome = self.attempt(actor(), |host| host.reloads.reload(std::slice::from_ref(path)));
        self.refused.retain(|refused| refused != path);
        self.refused.extend(outcome.is_err().then(|| path.clone()));
        if afresh && outcome.is_ok() {
            outcome = self.attempt(actor(), |host| host.reloads.start_afresh(path));
        }
        self.continue_reload();
        self.report_update(path, outcome.err(), wizard);
    }

    pub(super) fn continue_reload(&mut self) {
        for _ in 0..OBJECTS_PER_TURN {
            let Some(ob) = self.host.reloads.next_outdated() else { return };
            self.run(Actor::default(), |host| host.reloads.finish_reload(host, &ob));
            if self.host.budget.has_wasted() {
                return;
            }
        }
    }

    fn report_update(&mut self, path: &ImmutableString, problem: Option<Report>, wizard: Option<Obj>) {
        if problem.is_none() {
            self.forgive_alarms(path);
        }
        problem.iter().for_each(|problem| drop(self.record_fault(problem, wizard.as_ref())));
        let problem = problem.map(String::from);
        self.outbox.log.push(match &problem {
            Some(problem) => (log::Level::Error, format!("{path}.rhai was not reloaded\n{problem}")),
            None => (log::Level::Info, format!("reloaded {path}.rhai")),
        });
        self.tell_master(
            hooks::REPORT_UPDATE,
            [Dynamic::from(path.clone()), problem.into_dynamic(), wizard.into_dynamic()],
        );
    }
}

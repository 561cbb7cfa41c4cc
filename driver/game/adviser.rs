//! The thread on which drafts are examined. It is there only while wizards are typing.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender};

use crate::files::Files;
use crate::script::{memory, script_thread};
use crate::settings::Settings;
use crate::store::Contents;
use crate::threads;
use crate::world::Draft;

const IDLE_TIME: Duration = Duration::from_secs(120);
/// An adviser that keeps more bytes than this between two drafts gives way to a new one.
const MOST_KEPT: isize = 256 << 20;

/// A draft, with all that it takes to try it in a world of its own.
pub struct Consultation {
    pub draft: Draft,
    pub settings: Settings,
    pub files: Files,
    pub stored: Contents,
    /// While this stays the same, so do the game's scripts.
    pub changes: u64,
}

/// The answer, or words for the wizard on why there is none.
pub type Advice = Result<serde_json::Value, String>;

/// It runs games of its own, so it lies above this part, and is handed in.
pub trait Adviser {
    fn advise(&mut self, consultation: Consultation) -> Advice;
}

pub type NewAdviser = fn() -> Box<dyn Adviser>;

#[derive(Clone)]
pub(super) struct AdviserThread {
    new_adviser: NewAdviser,
    report: Arc<dyn Fn(Advice) + Send + Sync>,
    /// `None` while there is no thread.
    inbox: Arc<Mutex<Option<Sender<Consultation>>>>,
}

impl AdviserThread {
    pub fn new(new_adviser: NewAdviser, report: impl Fn(Advice) + Send + Sync + 'static) -> Self {
        Self { new_adviser, report: Arc::new(report), inbox: Arc::default() }
    }

    /// Never waits for the adviser. Each consultation is reported on once.
    pub fn send(&self, consultation: Consultation) {
        let mut inbox = self.inbox();
        if inbox.is_none() {
            let ((sender, receiver), thread) = (crossbeam_channel::unbounded(), self.clone());
            if let Err(error) =
                threads::start_with(script_thread("adviser"), Box::new(move || thread.run(&receiver)))
            {
                return (self.report)(Err(format!("The driver cannot check drafts now: {error}.")));
            }
            *inbox = Some(sender);
        }
        // The thread keeps its end for as long as this one is there.
        inbox.as_ref().and_then(|inbox| inbox.send(consultation).ok());
    }

    fn run(&self, consultations: &Receiver<Consultation>) {
        let mut kept = None;
        while let Some(consultation) = self.next(consultations) {
            let (mut adviser, at_first) =
                kept.take().unwrap_or_else(|| ((self.new_adviser)(), memory::held()));
            let advice = catch_unwind(AssertUnwindSafe(|| adviser.advise(consultation)));
            if advice.is_ok() && memory::held() - at_first < MOST_KEPT {
                kept = Some((adviser, at_first));
            }
            (self.report)(advice.unwrap_or_else(|_| Err("The driver failed on this draft.".to_owned())));
        }
        drop(kept);
        memory::release_spare_memory();
    }

    fn next(&self, consultations: &Receiver<Consultation>) -> Option<Consultation> {
        consultations.recv_timeout(IDLE_TIME).ok().or_else(|| {
            // Under the lock, so that none is sent to a thread that is leaving.
            let mut inbox = self.inbox();
            consultations.try_recv().inspect_err(|_| *inbox = None).ok()
        })
    }

    fn inbox(&self) -> MutexGuard<'_, Option<Sender<Consultation>>> {
        self.inbox.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

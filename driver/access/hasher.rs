//! Password hashing with Argon2id, which is slow on purpose and so has its own thread.

use argon2::password_hash::{self, PasswordHasher, PasswordVerifier, phc::PasswordHash};
use argon2::{Algorithm, Argon2, Params, Version};
use crossbeam_channel::Sender;

use crate::threads;

/// Has no `Debug`, so that a password cannot reach a log.
pub enum Job {
    Hash { password: String },
    Verify { password: String, hash: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Hashed(String),
    Verified(bool),
    Failed(String),
}

/// What a new hash costs. Verifying always costs what the hash itself says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Full,
    /// For games that run inside a test.
    Trivial,
}

/// Runs jobs in order at full effort. Its thread ends after it is dropped.
pub struct Hasher {
    jobs: Sender<(u64, Job)>,
}

impl Hasher {
    /// `report` is called on the hasher's thread, with the job's ticket.
    pub fn spawn(report: impl Fn(u64, Outcome) + Send + 'static) -> Hasher {
        let (jobs, inbox) = crossbeam_channel::unbounded::<(u64, Job)>();
        threads::start("hasher", move || {
            for (ticket, job) in inbox {
                report(ticket, job.run(Effort::Full));
            }
        })
        .expect("the system should allow a thread at boot");
        Hasher { jobs }
    }

    /// Never blocks.
    pub fn send(&self, ticket: u64, job: Job) {
        if self.jobs.send((ticket, job)).is_err() {
            log::error!("a password cannot be checked: the hasher has stopped");
        }
    }
}

impl Job {
    pub fn run(self, effort: Effort) -> Outcome {
        let outcome = match self {
            Job::Hash { password } => hash(&password, effort).map(Outcome::Hashed),
            Job::Verify { password, hash } => verify(&password, &hash).map(Outcome::Verified),
        };
        outcome.unwrap_or_else(|error| Outcome::Failed(error.to_string()))
    }
}

fn hash(password: &str, effort: Effort) -> password_hash::Result<String> {
    let params = match effort {
        Effort::Full => Params::default(),
        Effort::Trivial => Params::new(Params::MIN_M_COST, Params::MIN_T_COST, Params::MIN_P_COST, None)?,
    };
    let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
    Ok(argon2.hash_password(password.as_bytes())?.to_string())
}

fn verify(password: &str, hash: &str) -> password_hash::Result<bool> {
    match Argon2::default().verify_password(password.as_bytes(), &PasswordHash::new(hash)?) {
        Ok(()) => Ok(true),
        Err(password_hash::Error::PasswordInvalid) => Ok(false),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verify(password: &str, hash: &str) -> Outcome {
        Job::Verify { password: password.into(), hash: hash.into() }.run(Effort::Trivial)
    }

    #[test]
    fn only_the_right_password_verifies() {
        let hash = hash("open sesame", Effort::Trivial).unwrap();
        assert_eq!(verify("open sesame", &hash), Outcome::Verified(true));
        assert_eq!(verify("open barley", &hash), Outcome::Verified(false));
        assert!(matches!(verify("open sesame", "no hash"), Outcome::Failed(_)));
    }

    #[test]
    fn each_hash_has_its_own_salt() {
        assert_ne!(hash("same", Effort::Trivial).unwrap(), hash("same", Effort::Trivial).unwrap());
    }

    #[test]
    fn the_thread_answers_with_the_ticket_at_full_effort() {
        let (sender, answers) = crossbeam_channel::unbounded();
        let hasher = Hasher::spawn(move |ticket, outcome| sender.send((ticket, outcome)).unwrap());
        hasher.send(7, Job::Hash { password: "open sesame".into() });
        let Ok((7, Outcome::Hashed(hash))) = answers.recv() else { panic!("no hash for ticket 7") };
        assert!(hash.starts_with("$argon2id$v=19$m=19456,t=2,"), "{hash}");
    }
}

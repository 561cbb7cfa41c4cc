//! Sends the requests of scripts. Each host has a thread, so its requests keep their order and a slow host delays no other.

use std::collections::HashMap;
use std::io::Read;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender};
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, AsSendBody};
use url::Url;

use super::http::{Request, Response, headers_of};
use super::tls::{self, TlsError};
use crate::settings::Http;
use crate::threads;

const MOST_REDIRECTS: usize = 5;
/// How long a game that ends waits for what it has asked to be sent.
const FINISH_TIME: Duration = Duration::from_secs(2);
const TOO_SLOW: &str = "there was no answer within http.time";

/// The error is words for a builder. They never hold the address's path, which may be a secret.
pub type Fetched = Result<Response, String>;

pub struct Requester {
    errands: Arc<Errands>,
    queues: HashMap<String, Sender<(u64, Instant, Request)>>,
    /// Nothing is sent on it. It closes when the last thread has ended.
    working: (Sender<()>, Receiver<()>),
}

struct Errands {
    agent: Agent,
    settings: Http,
    report: Box<dyn Fn(u64, Fetched) + Send + Sync>,
}

impl Requester {
    /// `report` is called once for each request, with its ticket, on any thread.
    pub fn new(
        settings: &Http,
        report: impl Fn(u64, Fetched) + Send + Sync + 'static,
    ) -> Result<Requester, TlsError> {
        let roots = match &settings.authorities {
            None => RootCerts::WebPki,
            Some(path) => {
                tls::authorities(path)?.iter().map(|it| Certificate::from_der(it).to_owned()).into()
            }
        };
        let tls =
            TlsConfig::builder().root_certs(roots).unversioned_rustls_crypto_provider(tls::provider().into());
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .user_agent(concat!("rhaimud/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            // Either would lead to a host that nobody has checked.
            .max_redirects(0)
            .proxy(None)
            .max_idle_connections(0);
        let errands =
            Errands { agent: config.build().into(), settings: settings.clone(), report: Box::new(report) };
        Ok(Requester {
            errands: errands.into(),
            queues: HashMap::new(),
            working: crossbeam_channel::bounded(0),
        })
    }

    /// Never blocks. The request's time starts now.
    pub fn send(&mut self, ticket: u64, request: Request) {
        let host = Url::parse(&request.target).map(|url| url.authority().to_owned()).unwrap_or_default();
        let queue = self.queues.entry(host.clone()).or_insert_with(|| {
            let (queue, waiting) = crossbeam_channel::unbounded();
            let (errands, working) = (self.errands.clone(), self.working.0.clone());
            let work = move || {
                for (ticket, deadline, request) in waiting {
                    (errands.report)(ticket, errands.fetch(request, deadline));
                }
                drop(working);
            };
            // With no thread the queue is closed, which is reported below.
            threads::start("http", work).ok();
            queue
        });
        if queue.send((ticket, Instant::now() + self.errands.settings.time, request)).is_err() {
            self.queues.remove(&host);
            (self.errands.report)(ticket, Err("the system has no thread to spare".to_owned()));
        }
    }

    pub fn finish(self) {
        drop((self.queues, self.working.0));
        self.working.1.recv_timeout(FINISH_TIME).ok();
    }
}

impl Errands {
    fn fetch(&self, mut request: Request, deadline: Instant) -> Fetched {
        for _ in 0..=MOST_REDIRECTS {
            let response = match request.method.as_str() {
                "POST" | "PUT" | "PATCH" => self.exchange(&request, request.body.as_str(), deadline)?,
                _ => self.exchange(&request, (), deadline)?,
            };
            match response.headers.iter().find(|(name, _)| name == "location") {
                Some((_, location)) if matches!(response.status, 301..=303 | 307 | 308) => self
                    .redirect(&mut request, response.status, location)
                    .map_err(|why| format!("a redirect was refused: {why}"))?,
                _ => return Ok(response),
            }
        }
        Err(format!("there were more than {MOST_REDIRECTS} redirects"))
    }

    fn redirect(&self, request: &mut Request, status: u16, location: &str) -> Result<(), String> {
        let from = Url::parse(&request.target).map_err(|error| error.to_string())?;
        let to = from.join(location).map_err(|error| error.to_string())?;
        self.settings.hosts.check(&to)?;
        if from.scheme() == "https" && to.scheme() != "https" {
            return Err("it leads from HTTPS to HTTP".to_owned());
        }
        // Any header of the script's may be a key to the first host.
        if from.origin() != to.origin() {
            request.headers.retain(|(name, _)| name == "content-type");
        }
        if status <= 303 && request.method != "HEAD" {
            (request.method, request.body) = ("GET".to_owned(), String::new());
            request.headers.retain(|(name, _)| name != "content-type");
        }
        request.target = to.into();
        Ok(())
    }

    fn exchange(&self, request: &Request, body: impl AsSendBody, deadline: Instant) -> Fetched {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(TOO_SLOW)?;
        let mut head = hyper::Request::builder().method(request.method.as_str()).uri(&request.target);
        for (name, value) in &request.headers {
            head = head.header(name, value);
        }
        let whole = head.body(body).map_err(|error| error.to_string())?;
        let timed = self.agent.configure_request(whole).timeout_global(Some(left)).build();
        let (head, body) = self.agent.run(timed).map_err(in_words)?.into_parts();
        let mut bytes = Vec::new();
        let mut reader = body.into_reader().take(self.settings.size as u64 + 1);
        reader.read_to_end(&mut bytes).map_err(|error| in_words(error.into()))?;
        if bytes.len() > self.settings.size {
            return Err("the answer is larger than http.size".to_owned());
        }
        let body = String::from_utf8_lossy(&bytes).into_owned();
        Ok(Response { status: head.status.as_u16(), headers: headers_of(&head.headers), body })
    }
}

fn in_words(error: ureq::Error) -> String {
    match error {
        ureq::Error::Timeout(_) => TOO_SLOW.to_owned(),
        ureq::Error::BadUri(_) => "the address cannot be used".to_owned(),
        ureq::Error::Io(cause) => cause.to_string(),
        other => other.to_string(),
    }
}

//! The channel as a Unix socket in the data folder. Each end checks whose the other is, since the
//! folder may be one that others can use.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{UnixListener, UnixStream};
use tokio::runtime::{self, Runtime};
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::{Answer, Caller, Request};
use crate::store::DATABASE_NAME;
use crate::threads;

/// It begins as the store's files do, so that the folder still counts as the store's alone.
const NAME: &str = "rhaimud.db-control";
const LONGEST_REQUEST: u64 = 256 << 20;
const TIME_TO_ASK: Duration = Duration::from_secs(30);
/// How long the last answers may delay the end of the game.
const TIME_TO_HEAR: Duration = Duration::from_secs(1);
/// The data folder may be deleted and written again under a running game.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// Open until it is dropped.
pub struct Channel(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Channel {
    /// Only for the process that has the store. `post` is called on the channel's thread.
    /// A game runs without it if need be, since some volumes cannot hold a socket.
    pub fn open(data: &Path, post: impl Fn(Request, Caller) + Send + Sync + 'static) -> Self {
        let start = || {
            let runtime = runtime()?;
            let socket = {
                let _context = runtime.enter();
                Socket::bind(data)?
            };
            let (stop, stopped) = oneshot::channel();
            let work = move || runtime.block_on(threads::task(listen(socket, Arc::new(post), stopped)));
            Ok((stop, threads::start("control", work)?))
        };
        let complain = |error: &io::Error| {
            log::warn!("commands of the shell cannot reach this game: {}: {error}", data.join(NAME).display())
        };
        Self(start().inspect_err(complain).ok())
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}

struct Socket {
    listener: UnixListener,
    data: PathBuf,
    identity: (u64, u64),
}

impl Socket {
    /// Takes the place of one that a crash has left.
    fn bind(data: &Path) -> io::Result<Self> {
        let path = data.join(NAME);
        fs::remove_file(&path).ok();
        let listener = by_short_path(data, |path| UnixListener::bind(path))?;
        fs::set_permissions(&path, Permissions::from_mode(0o600))?;
        Ok(Self { listener, data: data.to_owned(), identity: identity(&path)? })
    }

    fn is_in_place(&self) -> bool {
        identity(&self.data.join(NAME)).is_ok_and(|there| there == self.identity)
    }

    /// Another driver's socket is left alone, and so is a folder that is still being deleted.
    fn stay_in_place(&mut self) {
        if !self.is_in_place()
            && self.data.join(DATABASE_NAME).exists()
            && connect(&self.data).is_err()
            && let Ok(new) = Self::bind(&self.data)
        {
            // The old one must not take the new one's file with it.
            self.identity = (0, 0);
            *self = new;
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        if self.is_in_place() {
            fs::remove_file(self.data.join(NAME)).ok();
        }
    }
}

async fn listen(
    mut socket: Socket,
    post: Arc<impl Fn(Request, Caller) + Send + Sync + 'static>,
    mut stopped: oneshot::Receiver<()>,
) {
    let (mut calls, mut checks) = (JoinSet::new(), tokio::time::interval(CHECK_INTERVAL));
    loop {
        tokio::select! {
            accepted = socket.listener.accept() => match accepted {
                Ok((stream, _)) => {
                    let call = attend(stream, post.clone());
                    calls.spawn(threads::task(async { drop(call.await) }));
                }
                // Such as for want of descriptors.
                Err(_) => tokio::time::sleep(CHECK_INTERVAL).await,
            },
            Some(_) = calls.join_next() => {}
            _ = checks.tick() => socket.stay_in_place(),
            _ = &mut stopped => break,
        }
    }
    drop(socket);
    timeout(TIME_TO_HEAR, calls.join_all()).await.ok();
}

async fn attend(mut stream: UnixStream, post: Arc<impl Fn(Request, Caller)>) -> io::Result<()> {
    if ![own_user(), 0].contains(&stream.peer_cred()?.uid()) {
        return Ok(());
    }
    let mut json = String::new();
    timeout(TIME_TO_ASK, (&mut stream).take(LONGEST_REQUEST).read_to_string(&mut json)).await??;
    let answer = match serde_json::from_str(&json) {
        Ok(request) => {
            let (caller, answer) = Caller::new();
            post(request, caller);
            answer.await.map_err(io::Error::other)?
        }
        Err(_) => Err("the running game does not know that request; it may be of another version".to_owned()),
    };
    stream.write_all(&serde_json::to_vec(&answer)?).await
}

/// The running game's answer, or `None` if no game listens in that folder.
pub fn ask(data: &Path, request: &Request) -> Result<Option<String>, String> {
    let stream = match connect(data) {
        Ok(stream) => stream,
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            return Err(format!("only the owner of {} may do that", data.display()));
        }
        Err(_) => return Ok(None),
    };
    let talk = async {
        stream.set_nonblocking(true)?;
        let mut stream = UnixStream::from_std(stream)?;
        let user = stream.peer_cred()?.uid();
        if user != own_user() && (own_user() != 0 || user != data.join(DATABASE_NAME).metadata()?.uid()) {
            return Ok(Err(format!("the game in {} is another user's", data.display())));
        }
        stream.write_all(&serde_json::to_vec(request)?).await?;
        stream.shutdown().await?;
        let mut json = String::new();
        stream.read_to_string(&mut json).await?;
        Ok(serde_json::from_str::<Answer>(&json)?)
    };
    let unanswered = |_| "the game gave no answer, so that may or may not have been done".to_owned();
    runtime().and_then(|runtime| runtime.block_on(talk)).map_err(unanswered)?.map(Some)
}

fn connect(data: &Path) -> io::Result<net::UnixStream> {
    by_short_path(data, |path| net::UnixStream::connect(path))
}

/// A socket's address has about 100 bytes. Linux can name any folder in fewer.
fn by_short_path<T>(data: &Path, open: impl Fn(&Path) -> io::Result<T>) -> io::Result<T> {
    match open(&data.join(NAME)) {
        Err(error) if error.kind() == ErrorKind::InvalidInput && cfg!(target_os = "linux") => {
            let folder = File::open(data)?;
            open(Path::new(&format!("/proc/self/fd/{}/{NAME}", folder.as_raw_fd())))
        }
        outcome => outcome,
    }
}

fn identity(path: &Path) -> io::Result<(u64, u64)> {
    path.symlink_metadata().map(|metadata| (metadata.dev(), metadata.ino()))
}

fn own_user() -> u32 {
    // SAFETY: it takes nothing and cannot fail.
    unsafe { libc::geteuid() }
}

fn runtime() -> io::Result<Runtime> {
    runtime::Builder::new_current_thread().enable_all().build()
}

//! The language server: `advice` over the Language Server Protocol, on stdio.

mod protocol;
mod requests;
mod wire;
mod workspace;

use std::error::Error;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crossbeam_channel::RecvTimeoutError;
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};

use crate::files::{Files, game_above};
use crate::settings::Settings;
use protocol::{Abilities, DOCUMENT, Refusal, Severity, Uri, needed, part};
use requests::{Asked, Needs};
use wire::{Wire, send, tell};
use workspace::{Workspace, file_at};

/// Faults are looked for once typing has paused this long.
const PAUSE: Duration = Duration::from_millis(150);

const VERSION: &str = "/textDocument/version";
const PUBLISH: &str = "textDocument/publishDiagnostics";

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Starting,
    Serving,
    ShutDown,
}

struct Server<'a> {
    wire: Wire,
    phase: Phase,
    abilities: Abilities,
    open_game: &'a dyn Fn(&Path) -> Outcome<(Settings, Files)>,
    /// The editor's own folders. A search for symbols opens the games that they lie in.
    roots: Vec<PathBuf>,
    workspaces: Vec<Workspace>,
}

/// Serves until the editor says to exit. `open_game` is given the game folder that a document lies in.
pub fn serve(open_game: &dyn Fn(&Path) -> Outcome<(Settings, Files)>) -> Outcome {
    let (abilities, roots, workspaces) = Default::default();
    let mut server =
        Server { wire: Wire::open()?, phase: Phase::Starting, abilities, open_game, roots, workspaces };
    server.run()?;
    if server.phase == Phase::ShutDown { Ok(()) } else { Err("the editor left without a shutdown".into()) }
}

impl Server<'_> {
    fn run(&mut self) -> io::Result<()> {
        loop {
            let is_due = self.workspaces.iter().any(|workspace| workspace.is_unchecked);
            match self.wire.next(is_due.then_some(PAUSE)) {
                Ok(Ok(Message::Request(request))) => self.respond(request)?,
                Ok(Ok(Message::Notification(last))) if last.method == "exit" => return Ok(()),
                Ok(Ok(Message::Notification(notification))) if self.phase == Phase::Serving => {
                    self.take(notification).or_else(|error| warn("window/showMessage", &error.to_string()))?
                }
                Ok(Ok(_)) => {}
                Ok(Err(garbled)) => wire::reject(&garbled)?,
                Err(RecvTimeoutError::Timeout) => self.publish()?,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    }

    fn respond(&mut self, request: Request) -> io::Result<()> {
        let answer = catch_unwind(AssertUnwindSafe(|| self.answer(&request)));
        send(match answer.unwrap_or_else(|_| Err((ErrorCode::InternalError, "rhaimud failed".to_owned()))) {
            Ok(result) => Response::new_ok(request.id, result),
            Err((code, why)) => Response::new_err(request.id, code as i32, why),
        })
    }

    fn answer(&mut self, Request { id, method, params }: &Request) -> Result<Value, Refusal> {
        let refused = |code, why: &str| Err((code, why.to_owned()));
        match (self.phase, method.as_str()) {
            (Phase::Starting, "initialize") => Ok(self.initialize(params)),
            (Phase::Starting, _) => refused(ErrorCode::ServerNotInitialized, "initialize comes first"),
            (Phase::ShutDown, _) => refused(ErrorCode::InvalidRequest, "the server has been shut down"),
            (_, "initialize") => refused(ErrorCode::InvalidRequest, "initialize comes only once"),
            (_, "shutdown") => {
                (self.phase, self.workspaces) = (Phase::ShutDown, Vec::new());
                Ok(Value::Null)
            }
            _ if self.wire.is_cancelled(id) => refused(ErrorCode::RequestCanceled, "it was cancelled"),
            (_, "workspace/symbol") => {
                for root in std::mem::take(&mut self.roots) {
                    game_above(&root).map(|game| self.workspace_of_game(game));
                }
                let query: String = part(params, "/query").unwrap_or_default();
                Ok(self.workspaces.iter().flat_map(|it| requests::workspace_symbols(it, &query)).collect())
            }
            _ => self.answer_about_document(method, params),
        }
    }

    fn initialize(&mut self, params: &Value) -> Value {
        let folders =
            params["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        self.roots = folders.chain([&params["rootUri"]]).filter_map(|uri| file_at(uri.as_str()?)).collect();
        (self.phase, self.abilities) = (Phase::Serving, Abilities::read(params));
        self.abilities.offer()
    }

    fn answer_about_document(&mut self, method: &str, params: &Value) -> Result<Value, Refusal> {
        let unknown = || (ErrorCode::MethodNotFound, format!("{method} is not offered"));
        let (handler, needs) = requests::handler_of(method).ok_or_else(unknown)?;
        let uri: Uri = needed(params, DOCUMENT)?;
        match needs {
            Needs::Nothing => {}
            Needs::Faults => self.publish().map_err(|error| (ErrorCode::InternalError, error.to_string()))?,
            Needs::Disk => self.holder_of(&uri).into_iter().for_each(Workspace::refresh),
        }
        let open = self.workspaces.iter().find_map(|workspace| Some((workspace, workspace.document(&uri)?)));
        let Some((workspace, document)) = open else { return Ok(Value::Null) };
        handler(&Asked { workspace, document, abilities: &self.abilities, params })
    }

    fn take(&mut self, Notification { method, params }: Notification) -> Outcome {
        match method.as_str() {
            "textDocument/didOpen" => {
                let (uri, text): (Uri, _) = (part(&params, DOCUMENT)?, part(&params, "/textDocument/text")?);
                // Editors open such documents unasked, as for a diff, so this is not for the screen.
                let Some(file) = file_at(&uri) else {
                    return Ok(warn("window/logMessage", &format!("{uri} is not a file on disk"))?);
                };
                let (workspace, path) = self.workspace_for(&file)?;
                workspace.open(uri, path, text, part(&params, VERSION)?);
            }
            "textDocument/didChange" => {
                let uri = part(&params, DOCUMENT)?;
                let change = params["contentChanges"].as_array().and_then(|changes| changes.last());
                if let (Some(workspace), Some(change)) = (self.holder_of(&uri), change) {
                    workspace.change(&uri, part(change, "/text")?, part(&params, VERSION)?);
                }
            }
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {
                self.workspaces.iter_mut().for_each(Workspace::refresh)
            }
            "textDocument/didClose" => {
                let uri = part(&params, DOCUMENT)?;
                if let Some(workspace) = self.holder_of(&uri) {
                    workspace.close(&uri);
                    tell(PUBLISH, json!({ "uri": uri, "diagnostics": [] }))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn holder_of(&mut self, uri: &Uri) -> Option<&mut Workspace> {
        self.workspaces.iter_mut().find(|workspace| workspace.document(uri).is_some())
    }

    /// With the file's script path there.
    fn workspace_for(&mut self, file: &Path) -> Outcome<(&mut Workspace, String)> {
        let outside = || {
            let place = "mudlib/, std/ or examples/ of a game folder";
            format!("{} is not a script in {place}, with a name that ends in .rhai", file.display())
        };
        let workspace = match self.workspaces.iter().position(|known| known.script_at(file).is_some()) {
            Some(known) => &mut self.workspaces[known],
            None => self.workspace_of_game(game_above(file).ok_or_else(outside)?)?,
        };
        let path = workspace.script_at(file).ok_or_else(outside)?;
        Ok((workspace, path))
    }

    fn workspace_of_game(&mut self, folder: &Path) -> Outcome<&mut Workspace> {
        let (settings, files) = (self.open_game)(folder)?;
        let is_it = |known: &Workspace| known.project.files.game_folder() == files.game_folder();
        Ok(match self.workspaces.iter().position(is_it) {
            Some(known) => &mut self.workspaces[known],
            None => self.workspaces.push_mut(Workspace::new(settings, files)?),
        })
    }

    fn publish(&mut self) -> io::Result<()> {
        for workspace in self.workspaces.iter_mut().filter(|workspace| workspace.is_unchecked) {
            workspace.check();
            for document in &workspace.documents {
                let shown: Value =
                    document.findings.iter().map(|it| requests::diagnostic(workspace, it)).collect();
                tell(
                    PUBLISH,
                    json!({ "uri": document.uri, "version": document.version, "diagnostics": shown }),
                )?;
            }
        }
        Ok(())
    }
}

fn warn(method: &str, text: &str) -> io::Result<()> {
    tell(method, json!({ "type": Severity::Warning as u8, "message": format!("rhaimud: {text}") }))
}

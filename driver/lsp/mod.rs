//! The language server: `check` while typing, completion, hover and definitions, over stdio.

mod columns;
mod cursor;
mod faults;
mod protocol;
mod requests;
mod symbols;
mod workspace;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crossbeam_channel::RecvTimeoutError;
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};

use crate::files::Files;
use crate::settings::Settings;
use cursor::Cursor;
use protocol::{Severity, Uri, WHOLE_TEXT, part};
use workspace::Workspace;

/// Faults are looked for once typing has paused this long.
const PAUSE: Duration = Duration::from_millis(150);

const DOCUMENT: &str = "/textDocument/uri";
const VERSION: &str = "/textDocument/version";
const PUBLISH: &str = "textDocument/publishDiagnostics";

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

struct Server<'a> {
    connection: Connection,
    open_game: &'a dyn Fn(&Path) -> Outcome<(Settings, Files)>,
    workspaces: Vec<Workspace>,
}

/// Serves until the editor says to exit. `open_game` is given the game folder that a document lies in.
pub fn serve(open_game: &dyn Fn(&Path) -> Outcome<(Settings, Files)>) -> Outcome {
    let (connection, threads) = Connection::stdio();
    connection.initialize(json!({
        "textDocumentSync": { "openClose": true, "change": WHOLE_TEXT, "save": true },
        "completionProvider": { "triggerCharacters": [".", ":", "/"] },
        "hoverProvider": true,
        "definitionProvider": true,
    }))?;
    let was_shut_down = Server { connection, open_game, workspaces: Vec::new() }.run()?;
    threads.join()?;
    if was_shut_down { Ok(()) } else { Err("the editor left without a shutdown".into()) }
}

impl Server<'_> {
    fn run(mut self) -> Outcome<bool> {
        loop {
            let received = match self.workspaces.iter().any(|workspace| workspace.is_unchecked) {
                true => self.connection.receiver.recv_timeout(PAUSE),
                false => self.connection.receiver.recv().map_err(Into::into),
            };
            match received {
                Ok(Message::Request(request)) if self.connection.handle_shutdown(&request)? => {
                    return Ok(true);
                }
                Ok(Message::Request(request)) => self.connection.sender.send(self.answer(request).into())?,
                Ok(Message::Notification(notification)) => {
                    if let Err(error) = self.take(notification) {
                        let message = format!("rhaimud: {error}");
                        self.tell(
                            "window/showMessage",
                            json!({ "type": Severity::Warning as u8, "message": message }),
                        )?;
                    }
                }
                Ok(Message::Response(_)) => {}
                Err(RecvTimeoutError::Timeout) => self.publish()?,
                Err(RecvTimeoutError::Disconnected) => return Ok(false),
            }
        }
    }

    fn answer(&self, Request { id, method, params }: Request) -> Response {
        let handler: fn(&Cursor) -> Value = match method.as_str() {
            "textDocument/completion" => |cursor| json!(requests::completions(cursor)),
            "textDocument/hover" => |cursor| json!(requests::hover(cursor)),
            "textDocument/definition" => |cursor| json!(requests::definitions(cursor)),
            _ => {
                return Response::new_err(
                    id,
                    ErrorCode::MethodNotFound as i32,
                    format!("{method} is not offered"),
                );
            }
        };
        match part(&params, DOCUMENT).and_then(|uri| Ok((uri, part(&params, "/position")?))) {
            Ok((uri, position)) => {
                let mut cursors =
                    self.workspaces.iter().filter_map(|workspace| Cursor::at(workspace, &uri, position));
                Response::new_ok(id, cursors.next().as_ref().map(handler))
            }
            Err(error) => Response::new_err(id, ErrorCode::InvalidParams as i32, error),
        }
    }

    fn take(&mut self, Notification { method, params }: Notification) -> Outcome {
        match method.as_str() {
            "textDocument/didOpen" => {
                let (uri, text) = (part(&params, DOCUMENT)?, part(&params, "/textDocument/text")?);
                self.workspace_for(&uri)?.open(uri, text, part(&params, VERSION)?)?;
            }
            "textDocument/didChange" => {
                let uri = part(&params, DOCUMENT)?;
                let change = params["contentChanges"].as_array().and_then(|changes| changes.last());
                if let (Some(workspace), Some(change)) = (self.holder_of(&uri), change) {
                    workspace.change(&uri, part(change, "/text")?, part(&params, VERSION)?);
                }
            }
            "textDocument/didSave" => self.workspaces.iter_mut().for_each(Workspace::refresh),
            "textDocument/didClose" => {
                let uri = part(&params, DOCUMENT)?;
                if let Some(workspace) = self.holder_of(&uri) {
                    workspace.close(&uri);
                    self.tell(PUBLISH, json!({ "uri": uri, "diagnostics": [] }))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn holder_of(&mut self, uri: &Uri) -> Option<&mut Workspace> {
        self.workspaces.iter_mut().find(|workspace| workspace.document(uri).is_some())
    }

    fn workspace_for(&mut self, uri: &Uri) -> Outcome<&mut Workspace> {
        let file = file_at(uri).ok_or_else(|| format!("{uri} is not a file on disk"))?;
        if let Some(known) = self.workspaces.iter().position(|workspace| workspace.script_at(&file).is_some())
        {
            return Ok(&mut self.workspaces[known]);
        }
        let outside =
            || format!("{} is not a script in mudlib/, std/ or examples/ of a game folder", file.display());
        let folder = crate::files::game_above(&file).ok_or_else(outside)?;
        let (settings, files) = (self.open_game)(folder)?;
        let workspace = Workspace::new(settings, files)?;
        workspace.script_at(&file).ok_or_else(outside)?;
        Ok(self.workspaces.push_mut(workspace))
    }

    fn publish(&mut self) -> Outcome {
        let mut all = Vec::new();
        for workspace in &mut self.workspaces {
            if std::mem::take(&mut workspace.is_unchecked) {
                all.extend(faults::of_open_documents(workspace)?);
            }
        }
        all.into_iter().try_for_each(|params| self.tell(PUBLISH, params))
    }

    fn tell(&self, method: &str, params: Value) -> Outcome {
        Ok(self.connection.sender.send(Notification { method: method.to_owned(), params }.into())?)
    }
}

fn file_at(uri: &Uri) -> Option<PathBuf> {
    url::Url::parse(uri).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

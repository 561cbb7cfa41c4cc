//! The language server: `check` while typing, completion, hover and definitions, over stdio.

mod columns;
mod cursor;
mod faults;
mod requests;
mod symbols;
mod workspace;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crossbeam_channel::RecvTimeoutError;
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, DidSaveTextDocument,
    Notification as Notice, PublishDiagnostics, ShowMessage,
};
use lsp_types::request::{Completion, GotoDefinition, HoverRequest, Request as Question};
use lsp_types::{MessageType, PublishDiagnosticsParams, ShowMessageParams, TextDocumentPositionParams, Uri};
use serde_json::{Value, json};

use crate::files::Files;
use crate::settings::Settings;
use cursor::Cursor;
use workspace::Workspace;

/// Faults are looked for once typing has paused this long.
const PAUSE: Duration = Duration::from_millis(150);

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
        "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::FULL, "save": true },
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
                        self.tell::<ShowMessage>(ShowMessageParams { typ: MessageType::WARNING, message })?;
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
            Completion::METHOD => |cursor| json!(requests::completions(cursor)),
            HoverRequest::METHOD => |cursor| json!(requests::hover(cursor)),
            GotoDefinition::METHOD => |cursor| json!(requests::definitions(cursor)),
            _ => {
                return Response::new_err(
                    id,
                    ErrorCode::MethodNotFound as i32,
                    format!("{method} is not offered"),
                );
            }
        };
        match serde_json::from_value(params) {
            Ok(TextDocumentPositionParams { text_document, position }) => {
                let mut cursors = self
                    .workspaces
                    .iter()
                    .filter_map(|workspace| Cursor::at(workspace, &text_document.uri, position));
                Response::new_ok(id, cursors.next().as_ref().map(handler))
            }
            Err(error) => Response::new_err(id, ErrorCode::InvalidParams as i32, error.to_string()),
        }
    }

    fn take(&mut self, Notification { method, params }: Notification) -> Outcome {
        match method.as_str() {
            DidOpenTextDocument::METHOD => {
                let document = read::<DidOpenTextDocument>(params)?.text_document;
                self.workspace_for(&document.uri)?.open(document.uri, document.text, document.version)?;
            }
            DidChangeTextDocument::METHOD => {
                let mut edit = read::<DidChangeTextDocument>(params)?;
                let (document, change) = (edit.text_document, edit.content_changes.pop());
                if let (Some(workspace), Some(change)) = (self.holder_of(&document.uri), change) {
                    workspace.change(&document.uri, change.text, document.version);
                }
            }
            DidSaveTextDocument::METHOD => self.workspaces.iter_mut().for_each(Workspace::refresh),
            DidCloseTextDocument::METHOD => {
                let uri = read::<DidCloseTextDocument>(params)?.text_document.uri;
                if let Some(workspace) = self.holder_of(&uri) {
                    workspace.close(&uri);
                    self.tell::<PublishDiagnostics>(PublishDiagnosticsParams::new(uri, Vec::new(), None))?;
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
        let file = file_at(uri).ok_or_else(|| format!("{} is not a file on disk", uri.as_str()))?;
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
        all.into_iter().try_for_each(|params| self.tell::<PublishDiagnostics>(params))
    }

    fn tell<N: Notice>(&self, params: N::Params) -> Outcome {
        Ok(self.connection.sender.send(Notification::new(N::METHOD.to_owned(), params).into())?)
    }
}

fn read<N: Notice>(params: Value) -> serde_json::Result<N::Params> {
    serde_json::from_value(params)
}

fn file_at(uri: &Uri) -> Option<PathBuf> {
    url::Url::parse(uri.as_str()).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
}

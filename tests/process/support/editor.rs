//! An editor's side of the Language Server Protocol, on the real binary's stdio.

use std::io::BufReader;
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver};

use lsp_server::{Message, Notification, Request, Response};
use serde_json::{Value, json};

use super::{GameFolder, PATIENCE};

pub struct Editor {
    server: Child,
    input: ChildStdin,
    output: Receiver<Message>,
    /// Numbers both requests and versions of documents.
    count: i32,
}

impl Editor {
    pub fn start(game: &GameFolder) -> Self {
        let mut editor = Self::uninitialized(game);
        editor.request("initialize", json!({ "capabilities": {} })).response_result.unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uninitialized(game: &GameFolder) -> Self {
        let mut server = game.command(&["lsp"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, mut pipe) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            std::iter::from_fn(|| Message::read(&mut pipe).unwrap())
                .try_for_each(|message| sender.send(message).ok())
        });
        Self { server, input, output, count: 0 }
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(&mut self.input).unwrap();
    }

    pub fn request(&mut self, method: &str, params: Value) -> Response {
        self.count += 1;
        Message::from(Request::new(self.count.into(), method.into(), params)).write(&mut self.input).unwrap();
        loop {
            if let Message::Response(response) = self.output.recv_timeout(PATIENCE).unwrap() {
                return response;
            }
        }
    }

    pub fn open(&mut self, uri: &str, text: &str) {
        self.count += 1;
        let document = json!({ "uri": uri, "languageId": "rhai", "version": self.count, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    pub fn change(&mut self, uri: &str, text: &str) {
        self.count += 1;
        let document = json!({ "uri": uri, "version": self.count });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
        );
    }

    /// Types the text, and asks about the place where it has a `‸`.
    pub fn ask(&mut self, what: &str, uri: &str, marked: &str) -> Value {
        self.ask_with(what, uri, marked, json!({})).unwrap()
    }

    /// The same with more parameters. A refusal gives its words.
    pub fn ask_with(
        &mut self,
        what: &str,
        uri: &str,
        marked: &str,
        mut params: Value,
    ) -> Result<Value, String> {
        self.change(uri, &marked.replace('‸', ""));
        let before = &marked[..marked.find('‸').unwrap()];
        let column = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({ "line": before.matches('\n').count(), "character": column });
        params["range"] = json!({ "start": position, "end": position });
        (params["textDocument"], params["position"]) = (json!({ "uri": uri }), position);
        self.request(&format!("textDocument/{what}"), params).response_result.map_err(|error| error.message)
    }

    /// The parameters of the next such notification that passes the test.
    pub fn hear(&mut self, method: &str, test: impl Fn(&Value) -> bool) -> Value {
        loop {
            match self.output.recv_timeout(PATIENCE).unwrap() {
                Message::Notification(heard) if heard.method == method && test(&heard.params) => {
                    return heard.params;
                }
                _ => {}
            }
        }
    }

    /// The diagnostics of the text that was sent last.
    pub fn faults(&mut self) -> Vec<Value> {
        let version = self.count;
        let heard = self.hear("textDocument/publishDiagnostics", |params| params["version"] == version);
        heard["diagnostics"].as_array().unwrap().clone()
    }

    pub fn leave(mut self) {
        self.request("shutdown", Value::Null).response_result.unwrap();
        assert!(self.exit());
    }

    /// Whether the server ends with success.
    pub fn exit(mut self) -> bool {
        self.notify("exit", json!([]));
        self.server.wait().unwrap().success()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.server.kill().ok();
        self.server.wait().ok();
    }
}

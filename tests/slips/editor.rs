//! Asks the language server what `check` finds in a text, which spares reading the game anew for each slip.

use std::io::BufReader;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

pub struct Editor {
    server: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Editor {
    /// This program is the driver too, if it is given `lsp`.
    pub fn start() -> Self {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut server = command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let mut editor = Self { server, input, output };
        let request = Request::new(1.into(), "initialize".into(), json!({ "capabilities": {} }));
        Message::from(request).write(&mut editor.input).unwrap();
        Message::read(&mut editor.output).unwrap();
        editor.tell("initialized", json!({}));
        editor
    }

    /// For each text that the file might have, the lines of its faults.
    pub fn faults(&mut self, file: &Path, original: &str, texts: &[String]) -> Vec<Vec<usize>> {
        let uri = url::Url::from_file_path(file.canonicalize().unwrap()).unwrap().to_string();
        let document = json!({ "uri": uri, "languageId": "rhai", "version": 0, "text": original });
        self.tell("textDocument/didOpen", json!({ "textDocument": document }));
        assert_eq!(self.lines_at_fault(&uri, 0), [0; 0], "{} has faults of its own", file.display());
        let found = texts.iter().zip(1..).map(|(text, version)| {
            let document = json!({ "uri": uri, "version": version });
            self.tell(
                "textDocument/didChange",
                json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
            );
            self.lines_at_fault(&uri, version)
        });
        let found = found.collect();
        self.tell("textDocument/didClose", json!({ "textDocument": { "uri": uri } }));
        found
    }

    fn tell(&mut self, method: &str, parameters: Value) {
        Message::from(Notification::new(method.into(), parameters)).write(&mut self.input).unwrap();
    }

    fn lines_at_fault(&mut self, uri: &str, version: i64) -> Vec<usize> {
        loop {
            if let Message::Notification(Notification { params, .. }) =
                Message::read(&mut self.output).unwrap().unwrap()
                && params["uri"] == uri
                && params["version"] == version
            {
                let faults = params["diagnostics"].as_array().unwrap().iter();
                return faults
                    .map(|fault| fault["range"]["start"]["line"].as_u64().unwrap() as usize + 1)
                    .collect();
            }
        }
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

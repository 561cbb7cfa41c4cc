//! The few shapes of the protocol that are read, and its numbers. What is only sent is written as JSON.

use lsp_server::ErrorCode;
use serde_json::{Value, json};

use crate::advice::Sort;

pub type Uri = String;
pub type Refusal = (ErrorCode, String);

pub const DOCUMENT: &str = "/textDocument/uri";

/// The protocol's `DiagnosticSeverity` and `MessageType`.
pub enum Severity {
    Error = 1,
    Warning = 2,
}

/// `TextDocumentSyncKind.Full`: each change brings the whole text.
const WHOLE_TEXT: u8 = 1;

/// What the editor has said that it understands.
#[derive(Default)]
pub struct Abilities {
    prepares_renames: bool,
    pub nests_symbols: bool,
    pub takes_label_offsets: bool,
}

impl Abilities {
    pub fn read(params: &Value) -> Self {
        let has = |ability| part(params, &format!("/capabilities/textDocument/{ability}")) == Ok(true);
        Self {
            prepares_renames: has("rename/prepareSupport"),
            nests_symbols: has("documentSymbol/hierarchicalDocumentSymbolSupport"),
            takes_label_offsets: has(
                "signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport",
            ),
        }
    }

    /// The answer to `initialize`.
    pub fn offer(&self) -> Value {
        let capabilities = json!({
            // The one that every editor must have, whatever it lists.
            "positionEncoding": "utf-16",
            "textDocumentSync": { "openClose": true, "change": WHOLE_TEXT, "save": true },
            "completionProvider": { "triggerCharacters": [".", ":", "/"] },
            "signatureHelpProvider": { "triggerCharacters": ["(", ","] },
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": if self.prepares_renames { json!({ "prepareProvider": true }) } else { json!(true) },
            "documentSymbolProvider": true,
            "workspaceSymbolProvider": true,
            "codeActionProvider": true,
        });
        let info = json!({ "name": "rhaimud", "version": env!("CARGO_PKG_VERSION") });
        json!({ "capabilities": capabilities, "serverInfo": info })
    }
}

/// The protocol's `CompletionItemKind`.
pub fn item_kind(sort: Sort) -> u8 {
    match sort {
        Sort::Function => 3,
        Sort::Variable => 5,
        Sort::Local => 6,
        Sort::Alias => 9,
        Sort::File => 17,
        Sort::Folder => 19,
        Sort::Constant => 21,
    }
}

/// The protocol's `SymbolKind`.
pub fn symbol_kind(sort: Sort) -> u8 {
    match sort {
        Sort::Function => 12,
        Sort::Constant => 14,
        _ => 8,
    }
}

pub fn markdown(text: &str) -> Value {
    json!({ "kind": "markdown", "value": text })
}

/// The part of a message's parameters at a JSON pointer. Parameters that are `[]`, `{}`, null or absent have none.
pub fn part<T: serde::de::DeserializeOwned>(params: &Value, pointer: &str) -> Result<T, String> {
    T::deserialize(params.pointer(pointer).unwrap_or_default()).map_err(|error| format!("{pointer}: {error}"))
}

/// The same, for a request that cannot do without it.
pub fn needed<T: serde::de::DeserializeOwned>(params: &Value, pointer: &str) -> Result<T, Refusal> {
    part(params, pointer).map_err(|error| (ErrorCode::InvalidParams, error))
}

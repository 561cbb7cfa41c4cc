//! The few shapes of the protocol that are read or compared. What is only sent is written as JSON.

use serde::{Deserialize, Serialize};

pub type Uri = String;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub character: u32,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

/// The protocol's `CompletionItemKind`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Function = 3,
    Field = 5,
    Variable = 6,
    Module = 9,
    File = 17,
    Folder = 19,
    Constant = 21,
}

/// The protocol's `DiagnosticSeverity` and `MessageType`.
pub enum Severity {
    Error = 1,
    Warning = 2,
}

/// `TextDocumentSyncKind.Full`: each change brings the whole text.
pub const WHOLE_TEXT: u8 = 1;

/// The part of a message's parameters at a JSON pointer.
pub fn part<T: serde::de::DeserializeOwned>(params: &serde_json::Value, pointer: &str) -> Result<T, String> {
    T::deserialize(params.pointer(pointer).unwrap_or_default()).map_err(|error| format!("{pointer}: {error}"))
}

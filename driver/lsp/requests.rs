//! The requests about one document, and their answers as the protocol spells them.

use lsp_server::ErrorCode;
use serde_json::{Map, Value, json};

use super::protocol::{Abilities, Refusal, Severity, item_kind, markdown, needed, part, symbol_kind};
use super::workspace::{Document, Workspace};
use crate::advice::{self, Cursor, Finding, Place, Range, Subject};
use crate::check::Via;

pub struct Asked<'a> {
    pub workspace: &'a Workspace,
    pub document: &'a Document,
    pub abilities: &'a Abilities,
    pub params: &'a Value,
}

type Answer = Result<Value, Refusal>;
type Handler = fn(&Asked) -> Answer;

/// What a request must have up to date.
#[derive(PartialEq)]
pub enum Needs {
    Nothing,
    Faults,
    /// It must miss no file that another program has changed.
    Disk,
}

pub fn handler_of(method: &str) -> Option<(Handler, Needs)> {
    Some(match method.strip_prefix("textDocument/")? {
        "completion" => (completion, Needs::Nothing),
        "hover" => (hover, Needs::Nothing),
        "signatureHelp" => (signature_help, Needs::Nothing),
        "definition" => (definition, Needs::Nothing),
        "documentSymbol" => (document_symbols, Needs::Nothing),
        "codeAction" => (quick_fixes, Needs::Faults),
        "references" => (references, Needs::Disk),
        "prepareRename" => (prepare_rename, Needs::Disk),
        "rename" => (rename, Needs::Disk),
        _ => return None,
    })
}

impl Asked<'_> {
    fn cursor(&self) -> Result<Option<Cursor<'_>>, Refusal> {
        Ok(Cursor::at(&self.workspace.project, &self.document.path, needed(self.params, "/position")?))
    }

    fn locations(&self, places: Vec<Place>) -> Value {
        places.iter().filter_map(|place| self.workspace.location_of(place)).collect()
    }
}

fn completion(asked: &Asked) -> Answer {
    let Some(cursor) = asked.cursor()? else { return Ok(Value::Null) };
    // The sign was then a division, or the colon in a map.
    let is_unasked = part::<String>(asked.params, "/context/triggerCharacter").is_ok();
    if is_unasked && cursor.subject == Subject::Name(Via::Bare) {
        return Ok(Value::Null);
    }
    let (items, _, range) = advice::completions(&cursor);
    let items = items.into_iter().map(|item| {
        let (label, kind) = (item.label, item_kind(item.kind));
        match cursor.subject {
            Subject::Text => json!({ "label": label, "kind": kind, "textEdit": { "range": range, "newText": label } }),
            _ => json!({ "label": label, "kind": kind, "detail": item.detail, "documentation": markdown(&item.doc) }),
        }
    });
    Ok(items.collect())
}

fn hover(asked: &Asked) -> Answer {
    let shown = |at: Cursor| Some(json!({ "contents": markdown(&advice::hover(&at)?), "range": at.range() }));
    Ok(asked.cursor()?.and_then(shown).into())
}

fn signature_help(asked: &Asked) -> Answer {
    let Some(signature) = asked.cursor()?.as_ref().and_then(advice::signature) else {
        return Ok(Value::Null);
    };
    let label = &signature.label;
    let units = |bytes| label[..bytes].encode_utf16().count();
    let parameters = signature.parameters.iter().map(|span| match asked.abilities.takes_label_offsets {
        true => json!({ "label": [units(span.start), units(span.end)] }),
        false => json!({ "label": label[span.clone()] }),
    });
    let parameters: Value = parameters.collect();
    let shown =
        json!({ "label": label, "parameters": parameters, "documentation": markdown(&signature.doc) });
    Ok(json!({ "signatures": [shown], "activeSignature": 0, "activeParameter": signature.active }))
}

fn definition(asked: &Asked) -> Answer {
    Ok(asked.cursor()?.map(|cursor| asked.locations(advice::definitions(&cursor))).into())
}

fn references(asked: &Asked) -> Answer {
    let with_declarations = part(asked.params, "/context/includeDeclaration").unwrap_or(true);
    let places = asked.cursor()?.and_then(|cursor| advice::references(&cursor, with_declarations));
    Ok(places.map(|places| asked.locations(places)).into())
}

fn prepare_rename(asked: &Asked) -> Answer {
    let Some(cursor) = asked.cursor()? else { return Ok(Value::Null) };
    advice::rename(&cursor, None)
        .map(|_| json!(cursor.range()))
        .map_err(|why| (ErrorCode::RequestFailed, why))
}

fn rename(asked: &Asked) -> Answer {
    let name: String = needed(asked.params, "/newName")?;
    let Some(cursor) = asked.cursor()? else { return Ok(Value::Null) };
    let places = advice::rename(&cursor, Some(&name)).map_err(|why| (ErrorCode::RequestFailed, why))?;
    let mut changes = Map::new();
    for of_file in places.chunk_by(|one, other| one.path == other.path) {
        let lost = || (ErrorCode::RequestFailed, format!("{}.rhai cannot be found.", of_file[0].path));
        let edits = of_file.iter().map(|place| json!({ "range": place.range, "newText": name }));
        changes.insert(asked.workspace.uri_of(&of_file[0].path).ok_or_else(lost)?, edits.collect());
    }
    Ok(json!({ "changes": changes }))
}

fn document_symbols(Asked { workspace, document, abilities, .. }: &Asked) -> Answer {
    let entries = advice::contents(&workspace.project, &document.path).unwrap_or_default();
    let symbols = entries.into_iter().map(|(entry, whole)| {
        let (name, kind) = (entry.name.as_str(), symbol_kind(entry.sort));
        match abilities.nests_symbols {
            true => json!({
                "name": name, "kind": kind, "detail": entry.detail, "range": whole, "selectionRange": entry.place.range
            }),
            false => json!({ "name": name, "kind": kind, "location": { "uri": document.uri, "range": whole } }),
        }
    });
    Ok(symbols.collect())
}

pub fn workspace_symbols(workspace: &Workspace, query: &str) -> Vec<Value> {
    let symbols = advice::search(&workspace.project, query).into_iter().filter_map(|entry| {
        let (name, kind, file) = (entry.name.as_str(), symbol_kind(entry.sort), entry.place.path.as_str());
        let location = workspace.location_of(&entry.place)?;
        Some(json!({ "name": name, "kind": kind, "containerName": file, "location": location }))
    });
    symbols.collect()
}

/// Those of every fault on the lines that are asked about.
fn quick_fixes(Asked { workspace, document, params, .. }: &Asked) -> Answer {
    let Range { start, end } = needed(params, "/range")?;
    let kinds = part::<Vec<String>>(params, "/context/only").ok();
    if kinds.is_some_and(|kinds| !kinds.iter().any(|kind| kind.is_empty() || kind == "quickfix")) {
        return Ok(json!([]));
    }
    let near = document.findings.iter().filter(|it| (start.line..=end.line).contains(&it.range.start.line));
    let actions = near.flat_map(|finding| {
        finding.fixes.iter().map(move |fix| {
            let edit = json!({ "changes": { &document.uri: [{ "range": fix.range, "newText": fix.text }] } });
            let mended = [diagnostic(workspace, finding)];
            json!({ "title": fix.title, "kind": "quickfix", "diagnostics": mended, "edit": edit })
        })
    });
    Ok(actions.collect())
}

pub fn diagnostic(workspace: &Workspace, finding: &Finding) -> Value {
    let help = finding.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
    let severity = if finding.is_error { Severity::Error } else { Severity::Warning } as u8;
    let message = format!("{}{help}", finding.message);
    let mut shown =
        json!({ "range": finding.range, "severity": severity, "source": "rhaimud", "message": message });
    if let Some(location) = finding.origin.as_ref().and_then(|origin| workspace.location_of(origin)) {
        shown["relatedInformation"] = json!([{ "location": location, "message": "the fault is here" }]);
    }
    shown
}

//! What `check` finds, as the editor's diagnostics.

use serde_json::{Value, json};

use super::columns::range_of;
use super::protocol::{Range, Severity};
use super::workspace::{Document, Workspace};
use crate::check::check;
use crate::game::BootError;
use crate::script::Diagnostic;

/// Each document is checked alone, so that it hears of a fault elsewhere that stops it.
pub fn of_open_documents(workspace: &Workspace) -> Result<Vec<Value>, BootError> {
    let Workspace { settings, files, index, compiled, .. } = workspace;
    let reports = workspace.documents.iter().map(|document| {
        let report =
            check(settings, files, index, std::slice::from_ref(&document.path), Some(compiled.clone()))?;
        let diagnostics: Vec<_> =
            report.faults.iter().map(|fault| shown_in(workspace, document, fault)).collect();
        Ok(json!({ "uri": document.uri, "version": document.version, "diagnostics": diagnostics }))
    });
    reports.collect()
}

fn shown_in(workspace: &Workspace, document: &Document, fault: &Diagnostic) -> Value {
    let range = fault.excerpt().as_ref().map(range_of).unwrap_or_default();
    let help = fault.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
    let severity = if fault.is_error { Severity::Error } else { Severity::Warning } as u8;
    let message = format!("{}{help}", fault.message);
    let mut shown = json!({ "range": range, "severity": severity, "source": "rhaimud", "message": message });
    if let Some(file) = fault.file().filter(|file| **file != document.path) {
        shown["range"] = json!(way_to(workspace, document, file).unwrap_or_default());
        shown["message"] = json!(format!("in {file}.rhai:{}: {message}", range.start.line + 1));
        if let Some(uri) = workspace.uri_of(file) {
            let location = json!({ "uri": uri, "range": range });
            shown["relatedInformation"] = json!([{ "location": location, "message": fault.message }]);
        }
    }
    shown
}

/// The `inherit` or `import` by which the document comes to that file.
fn way_to(workspace: &Workspace, document: &Document, file: &str) -> Option<Range> {
    let index = &workspace.index;
    let script = index.get(&document.path)?;
    let mut dependencies = index.dependencies(script);
    let (dependency, _) =
        dependencies.find(|(_, base)| index.lineage(base).iter().any(|script| script.path() == file))?;
    Some(range_of(&script.source.excerpt(dependency.path.position, dependency.path.width())))
}

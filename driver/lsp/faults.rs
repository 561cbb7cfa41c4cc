//! What `check` finds, as the editor's diagnostics.

use lsp_types::{
    DiagnosticRelatedInformation, DiagnosticSeverity, Location, PublishDiagnosticsParams, Range,
};

use super::columns::range_of;
use super::workspace::{Document, Workspace};
use crate::check::check;
use crate::game::BootError;
use crate::script::Diagnostic;

/// Each document is checked alone, so that it hears of a fault elsewhere that stops it.
pub fn of_open_documents(workspace: &Workspace) -> Result<Vec<PublishDiagnosticsParams>, BootError> {
    let Workspace { settings, files, index, compiled, .. } = workspace;
    let reports = workspace.documents.iter().map(|document| {
        let report =
            check(settings, files, index, std::slice::from_ref(&document.path), Some(compiled.clone()))?;
        let diagnostics = report.faults.iter().map(|fault| shown_in(workspace, document, fault)).collect();
        Ok(PublishDiagnosticsParams::new(document.uri.clone(), diagnostics, Some(document.version)))
    });
    reports.collect()
}

fn shown_in(workspace: &Workspace, document: &Document, fault: &Diagnostic) -> lsp_types::Diagnostic {
    let range = fault.excerpt().as_ref().map(range_of).unwrap_or_default();
    let help = fault.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
    let shown = lsp_types::Diagnostic {
        range,
        severity: Some(if fault.is_error { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING }),
        source: Some("rhaimud".into()),
        message: format!("{}{help}", fault.message),
        ..Default::default()
    };
    let Some(file) = fault.file().filter(|file| **file != document.path) else { return shown };
    let origin = |uri| {
        vec![DiagnosticRelatedInformation {
            location: Location::new(uri, range),
            message: fault.message.clone(),
        }]
    };
    lsp_types::Diagnostic {
        range: way_to(workspace, document, file).unwrap_or_default(),
        message: format!("in {file}.rhai:{}: {}", range.start.line + 1, shown.message),
        related_information: workspace.uri_of(file).map(origin),
        ..shown
    }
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

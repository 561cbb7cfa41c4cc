//! What `check` finds, each at a place in the script that was asked about.

use serde::Serialize;

use super::fixes::{Fix, fixes_for};
use super::places::{Place, Range, range_of};
use super::project::Project;
use crate::check::check_on;
use crate::script::Diagnostic;

#[derive(Serialize)]
pub struct Finding {
    pub range: Range,
    #[serde(rename = "error")]
    pub is_error: bool,
    pub message: String,
    pub help: Option<String>,
    pub fixes: Vec<Fix>,
    /// Where it lies, if that is in another file.
    #[serde(skip)]
    pub origin: Option<Place>,
}

/// The script is checked alone, so that it hears of a fault elsewhere that stops it.
pub fn findings(project: &Project, path: &str) -> Vec<Finding> {
    let Project { files, index, compiled, .. } = project;
    let faults = match project.stage() {
        Ok(stage) => check_on(stage, files, index, &[path.to_owned()]).faults,
        Err(error) => vec![Diagnostic::error(error.to_string())],
    };
    compiled.keep_only_newest(|path| index.get(path).is_some());
    faults.iter().map(|fault| shown_in(project, path, fault)).collect()
}

fn shown_in(project: &Project, path: &str, fault: &Diagnostic) -> Finding {
    let Diagnostic { is_error, message, help, .. } = fault.clone();
    let range = fault.excerpt().as_ref().map(range_of).unwrap_or_default();
    let plain = Finding { range, is_error, message, help, fixes: Vec::new(), origin: None };
    match fault.file().filter(|file| *file != path) {
        None => Finding { fixes: fixes_for(fault), ..plain },
        Some(file) if project.wizard.is_some() && project.index.get(file).is_none() => Finding {
            range: Range::default(),
            message: "there is a fault in a file that you may not read".to_owned(),
            help: None,
            ..plain
        },
        Some(file) => Finding {
            range: way_to(project, path, file).unwrap_or_default(),
            message: format!("in {file}.rhai:{}: {}", range.start.line + 1, plain.message),
            origin: Some(Place { path: file.clone(), range }),
            ..plain
        },
    }
}

/// The `inherit` or `import` by which the script comes to that file.
fn way_to(Project { index, .. }: &Project, path: &str, file: &str) -> Option<Range> {
    let script = index.get(path)?;
    let mut dependencies = index.dependencies(script);
    let (dependency, _) =
        dependencies.find(|(_, base)| index.lineage(base).iter().any(|script| script.path() == file))?;
    Some(Place::at(script, dependency.path.position, dependency.path.width()).range)
}

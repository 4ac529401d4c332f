//! Tables that are loaded once and passed to many calls.

use crate::{raised, values};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use underdelve_host::files::HeldTables;

/// The native half of `underdelve.Tables`.
#[pyclass(module = "underdelve._native", frozen, subclass)]
pub struct LoadedTables(pub HeldTables);

#[pymethods]
impl LoadedTables {
    #[new]
    #[pyo3(signature = (*files))]
    fn new(files: &Bound<'_, PyTuple>) -> PyResult<Self> {
        let (arguments, inputs) = values::arguments(files, &PyDict::new(files.py()))?;
        let mut loaded = HeldTables::load(arguments.positional.into()).map_err(raised)?;
        loaded.inputs.merge(&inputs);
        Ok(Self(loaded))
    }

    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        values::to_python(py, &serde_json::json!(self.0.tables))
    }
}

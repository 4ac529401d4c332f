//! Tables that are loaded once and passed to many calls.

use crate::{raised, values};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use underdelve::Tables;
use underdelve_cli::host;

/// The native half of `underdelve.Tables`.
#[pyclass(module = "underdelve._native", frozen, subclass)]
pub struct LoadedTables(pub Tables);

#[pymethods]
impl LoadedTables {
    #[new]
    #[pyo3(signature = (*files))]
    fn new(files: &Bound<'_, PyTuple>) -> PyResult<Self> {
        let files = values::arguments(files, &PyDict::new(files.py()))?.positional;
        host::tables(files.into()).map(Self).map_err(raised)
    }

    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        values::to_python(py, &serde_json::json!(self.0))
    }
}

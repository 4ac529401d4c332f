//! Runs a survey without the interpreter's lock, which is taken only to hand rows over.

use crate::{raised, values};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyTuple};
use underdelve::survey;
use underdelve_host as host;

/// A survey whose options have been checked.
#[pyclass(module = "underdelve._native", frozen)]
pub struct Surveyor(survey::Surveyor);

#[pymethods]
impl Surveyor {
    #[new]
    fn new(args: &Bound<'_, PyTuple>, kwargs: &Bound<'_, PyDict>) -> PyResult<Self> {
        let (arguments, mut inputs) = values::arguments(args, kwargs)?;
        let options = inputs.survey(arguments).map_err(raised)?;
        survey::Surveyor::new(&options).map(Self).map_err(raised)
    }

    #[getter]
    fn columns(&self) -> Vec<&'static str> {
        self.0.columns()
    }

    #[getter]
    fn seed(&self) -> &str {
        self.0.options().seed.as_str()
    }

    #[getter]
    fn n(&self) -> u64 {
        self.0.options().n
    }

    #[getter]
    fn progress(&self) -> Option<bool> {
        self.0.options().progress
    }

    /// Calls `take` with a count of seeds and their rows, as native 64-bit integers, row after row.
    fn run(&self, py: Python<'_>, take: Py<PyAny>) -> PyResult<()> {
        let mut taken = Ok(());
        let outcome = py.detach(|| {
            host::survey::run(&self.0, |rows| {
                let bytes: Vec<u8> = rows.figures.iter().flat_map(|it| it.to_ne_bytes()).collect();
                taken = Python::attach(|py| {
                    py.check_signals()?;
                    take.call1(py, (rows.seeds, PyBytes::new(py, &bytes))).map(drop)
                });
                taken.is_ok()
            })
        });
        taken.and(outcome.map_err(raised))
    }
}

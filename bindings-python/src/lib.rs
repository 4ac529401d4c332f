//! The native half of the Python package. It converts values and errors, and nothing more.

mod dice;
mod survey;
mod tables;
mod values;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString, PyTuple};
use std::ffi::OsString;
use std::path::PathBuf;
use underdelve::Document;
use underdelve::api::Reply;
use underdelve_cli::{files, host};

pyo3::import_exception!(underdelve._values, Error);

fn raised(error: underdelve::Error) -> PyErr {
    Error::new_err((error.to_string(), error.kind().name()))
}

/// Owns a document for the Python class of its kind.
#[pyclass(module = "underdelve._native")]
struct Handle(Document);

#[pymethods]
impl Handle {
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind().name()
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn call<'py>(
        &mut self,
        name: &str,
        args: &Bound<'py, PyTuple>,
        kwargs: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let arguments = values::arguments(args, kwargs)?;
        let mut interruption = None;
        let reply = host::call_patiently(&mut self.0, name, arguments, &mut || {
            interruption = args.py().check_signals().err();
            interruption.as_ref().map_or(Ok(()), |_| Err(host::refusal("interrupted")))
        });
        interruption.map_or(Ok(()), Err)?;
        to_python(args.py(), reply.map_err(raised)?)
    }

    fn render<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (bytes, format) =
            host::render(&self.0, values::arguments(args, kwargs)?).map_err(raised)?;
        Ok(match format.is_binary() {
            true => PyBytes::new(args.py(), &bytes).into_any(),
            false => PyString::new(args.py(), &String::from_utf8_lossy(&bytes)).into_any(),
        })
    }

    fn export(
        &self,
        args: &Bound<'_, PyTuple>,
        kwargs: &Bound<'_, PyDict>,
    ) -> PyResult<std::collections::BTreeMap<String, Vec<u8>>> {
        let files = host::export(&self.0, values::arguments(args, kwargs)?).map_err(raised)?;
        Ok(files.into_iter().map(|file| (file.name, file.bytes)).collect())
    }

    fn write(&self, path: PathBuf, kwargs: &Bound<'_, PyDict>) -> PyResult<Vec<PathBuf>> {
        let options = values::arguments(&PyTuple::empty(kwargs.py()), kwargs)?.named;
        host::write(&self.0, &path, options).map_err(raised)
    }

    fn save(&self, path: PathBuf) -> PyResult<()> {
        files::save(&self.0, &path).map_err(raised)
    }
}

fn to_python(py: Python<'_>, reply: Reply) -> PyResult<Bound<'_, PyAny>> {
    match reply {
        Reply::Document(document) => Ok(Bound::new(py, Handle(*document))?.into_any()),
        Reply::Value(value) => values::to_python(py, &value),
        other => values::to_python(py, &serde_json::json!(other)),
    }
}

#[pyfunction]
fn run<'py>(
    name: &str,
    args: &Bound<'py, PyTuple>,
    kwargs: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, arguments) = (args.py(), values::arguments(args, kwargs)?);
    let reply = py.detach(|| host::run(name, arguments));
    to_python(py, reply.map_err(raised)?)
}

#[pyfunction]
fn loads(text: &Bound<'_, PyAny>) -> PyResult<Handle> {
    let text: String =
        text.extract().map_err(|_| raised(host::refusal("loads takes a save's JSON as a str")))?;
    host::guard(|| Document::from_json(&text)).map(Handle).map_err(raised)
}

#[pyfunction]
fn load(path: PathBuf) -> PyResult<Handle> {
    host::guard(|| files::load(&path)).map(Handle).map_err(raised)
}

#[pyfunction]
fn main(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| underdelve_cli::main(words))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<Handle>()?;
    module.add_class::<tables::LoadedTables>()?;
    module.add_class::<survey::Surveyor>()?;
    module.add_function(wrap_pyfunction!(dice::roll, module)?)?;
    module.add_function(wrap_pyfunction!(run, module)?)?;
    module.add_function(wrap_pyfunction!(loads, module)?)?;
    module.add_function(wrap_pyfunction!(load, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)
}

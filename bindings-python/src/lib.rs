//! The native half of the Python package. It converts values and errors, and nothing more.

mod dice;
mod game;
mod survey;
mod tables;
mod values;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use underdelve::api::Reply;
use underdelve::site::RoomId;
use underdelve_cli::progress::Progress;
use underdelve_host::files::Held;
use underdelve_host::{self as host, Answer, Services};

pyo3::import_exception!(underdelve._values, Error);

fn raised(error: underdelve::Error) -> PyErr {
    Error::new_err((error.to_string(), error.kind().name()))
}

/// Owns a document for the Python class of its kind.
#[pyclass(module = "underdelve._native")]
struct Handle(Held);

#[pymethods]
impl Handle {
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.document().kind().name()
    }

    fn to_json(&self) -> String {
        self.0.document().to_json()
    }

    fn field(&self, name: &str) -> Option<String> {
        underdelve::api::field(self.0.document(), name)
    }

    fn entry(&self, room: u32) -> PyResult<String> {
        host::guard(|| host::room_entry(self.0.document(), RoomId(room))).map_err(raised)
    }

    fn call<'py>(
        &mut self,
        name: &str,
        args: &Bound<'py, PyTuple>,
        kwargs: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (arguments, inputs) = values::arguments(args, kwargs)?;
        let (mut interruption, mut progress) = (None, Progress::days());
        let watch = &mut |done: u32, total: u32| {
            progress.show(done.into(), total.into());
            interruption = args.py().check_signals().err();
            interruption.as_ref().map_or(Ok(()), |_| Err(host::refusal("interrupted")))
        };
        let services = Services { watch: Some(watch), ..Services::default() };
        let answer = Held::call(Some(&mut self.0), name, arguments, inputs, services);
        interruption.map_or(Ok(()), Err)?;
        to_python(args.py(), answer.map_err(raised)?)
    }

    fn write(&mut self, path: PathBuf, kwargs: &Bound<'_, PyDict>) -> PyResult<Vec<PathBuf>> {
        let (arguments, _) = values::arguments(&PyTuple::empty(kwargs.py()), kwargs)?;
        self.0.write(&path, arguments.named).map_err(raised)
    }

    fn save(&mut self, path: PathBuf) -> PyResult<()> {
        self.0.save(&path).map_err(raised)
    }
}

fn to_python(py: Python<'_>, answer: Answer<Held>) -> PyResult<Bound<'_, PyAny>> {
    match answer {
        Answer::Document(held) => Handle(*held).into_bound_py_any(py),
        Answer::Events(events) => values::to_python(py, &serde_json::json!(events)),
        Answer::Data(Reply::Value(value)) => values::to_python(py, &value),
        Answer::Data(Reply::Cells(cells)) => game::cells(py, &cells),
        Answer::Data(Reply::Grid(grid)) => game::grid(py, &grid),
        Answer::Data(room @ Reply::Room(_)) => {
            // Python's own reader keeps the large integers and the order of a game's data.
            static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
            LOADS.import(py, "json", "loads")?.call1((room.to_json(),))
        }
        Answer::Data(other) => values::to_python(py, &serde_json::json!(other)),
        Answer::Rendering(bytes, format) if format.is_binary() => bytes.into_bound_py_any(py),
        Answer::Rendering(bytes, _) => String::from_utf8_lossy(&bytes).into_bound_py_any(py),
        Answer::Files(files) => {
            let files = files.into_iter().map(|file| (file.name, file.bytes));
            files.collect::<BTreeMap<_, _>>().into_bound_py_any(py)
        }
    }
}

#[pyfunction]
fn run<'py>(
    name: &str,
    args: &Bound<'py, PyTuple>,
    kwargs: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, (arguments, inputs)) = (args.py(), values::arguments(args, kwargs)?);
    let answer = py.detach(|| Held::call(None, name, arguments, inputs, Services::default()));
    to_python(py, answer.map_err(raised)?)
}

#[pyfunction]
fn loads(text: &Bound<'_, PyAny>) -> PyResult<Handle> {
    let text: String =
        text.extract().map_err(|_| raised(host::refusal("loads takes a save's JSON as a str")))?;
    Held::loads(&text).map(Handle).map_err(raised)
}

#[pyfunction]
fn load(path: PathBuf) -> PyResult<Handle> {
    Held::load(&path).map(Handle).map_err(raised)
}

#[pyfunction]
fn main(py: Python<'_>, program: Vec<OsString>, words: Vec<OsString>) -> u8 {
    py.detach(|| underdelve_cli::main(program, words))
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

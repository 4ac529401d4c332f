//! Python values to JSON values, and back.

use crate::tables::LoadedTables;
use crate::{game, raised};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};
use serde_json::{Map, Number, Value};
use underdelve::api::{Arguments, DATA_OPTION};
use underdelve::{Result, Tables};
use underdelve_host::files::Inputs;
use underdelve_host::{self as host, Allowance, refusal};

/// Reads a call, and says which files any loaded tables in it came from.
pub fn arguments(
    args: &Bound<'_, PyTuple>,
    kwargs: &Bound<'_, PyDict>,
) -> PyResult<(Arguments, Inputs)> {
    let mut reader = Reader::default();
    let positional = args.iter().map(|arg| reader.read(&arg, 0));
    let positional = positional.collect::<Result<_>>().map_err(raised)?;
    let (mut named, mut tables) = (Map::new(), None);
    for (name, value) in kwargs {
        let name = name.to_string();
        if let ("tables", Ok(loaded)) = (name.as_str(), value.cast::<LoadedTables>()) {
            tables = Some(reader.take(loaded).clone());
            continue;
        }
        let value = if name == DATA_OPTION { game::data(&value) } else { reader.read(&value, 0) };
        let value = value.map_err(|error| raised(error.at(&name)))?;
        // An option that is spelt like a keyword of Python has an underscore after it.
        named.insert(name.trim_end_matches('_').into(), value);
    }
    let mut arguments = host::arguments(positional, named);
    arguments.tables = tables;
    Ok((arguments, reader.inputs))
}

#[derive(Default)]
struct Reader {
    allowance: Allowance,
    inputs: Inputs,
}

impl Reader {
    fn take<'a>(&mut self, loaded: &'a Bound<'_, LoadedTables>) -> &'a Tables {
        self.inputs.merge(&loaded.get().0.inputs);
        &loaded.get().0.tables
    }

    fn read(&mut self, value: &Bound<'_, PyAny>, depth: usize) -> Result<Value> {
        self.allowance.spend(depth)?;
        if let Ok(loaded) = value.cast::<LoadedTables>() {
            return Ok(serde_json::json!(self.take(loaded)));
        }
        let unreadable = |fault: PyErr| refusal(format!("the value cannot be read: {fault}"));
        let mut inner =
            |value: PyResult<Bound<'_, PyAny>>| self.read(&value.map_err(unreadable)?, depth + 1);
        let has = |method| value.hasattr(method).unwrap_or(false);
        if value.is_none() {
            Ok(Value::Null)
        } else if value.is_instance_of::<PyString>() {
            value.extract::<String>().map(Value::from).map_err(unreadable)
        } else if value.is_instance_of::<PyBool>() {
            value.is_truthy().map(Value::from).map_err(unreadable)
        } else if value.is_instance_of::<PyInt>() {
            // Only a seed can be larger than 64 bits, and it means its spelling.
            let whole = value.extract::<i64>().map(Value::from);
            let whole = whole.or_else(|_| value.extract::<u64>().map(Value::from));
            whole.or_else(|_| Ok(value.str()?.to_string().into())).map_err(unreadable)
        } else if let Ok(real) = value.cast::<PyFloat>() {
            let number = Number::from_f64(real.value()).map(Value::Number);
            number
                .ok_or_else(|| refusal(format!("{value} is not allowed; a number must be finite")))
        } else if let Ok(cell) = value.cast_exact::<PyTuple>() {
            // The tests below are slow, and a game passes many cells.
            cell.iter().map(Ok).map(inner).collect()
        } else if let Ok(mapping) = value.cast::<PyMapping>() {
            let field = |key: Bound<'_, PyAny>| {
                let (name, value) = (key.to_string(), mapping.get_item(&key));
                // These may be the options that a region passes on to a site.
                let value = match depth == 0 && name == DATA_OPTION {
                    true => game::data(&value.map_err(unreadable)?),
                    false => inner(value),
                };
                Ok((name, value?))
            };
            mapping.keys().map_err(unreadable)?.iter().map(field).collect()
        } else if let Some(method) =
            ["__fspath__", "to_dict", "tolist"].into_iter().find(|method| has(*method))
        {
            // Paths, records, and NumPy's numbers and arrays.
            inner(value.call_method0(method))
        } else if let (Ok(items), false) = (value.try_iter(), value.is_instance_of::<PyBytes>()) {
            items.map(inner).collect()
        } else {
            let kind = value.get_type().name().map_err(unreadable)?;
            Err(refusal(format!(
                "a value of type {kind} is not allowed; pass a number, string, boolean, list or dict"
            )))
        }
    }
}

pub fn to_python<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(flag) => flag.into_bound_py_any(py),
        Value::String(text) => text.into_bound_py_any(py),
        Value::Number(number) => match number.as_i128() {
            Some(whole) => whole.into_bound_py_any(py),
            None => number.as_f64().into_bound_py_any(py),
        },
        Value::Array(items) => {
            let items = items.iter().map(|item| to_python(py, item));
            Ok(PyList::new(py, items.collect::<PyResult<Vec<_>>>()?)?.into_any())
        }
        Value::Object(fields) => {
            let dict = PyDict::new(py);
            for (name, value) in fields {
                dict.set_item(name, to_python(py, value)?)?;
            }
            Ok(dict.into_any())
        }
    }
}

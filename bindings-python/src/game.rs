//! What a running game passes and gets back, without the general reader's detours.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};
use serde_json::{Number, Value};
use underdelve::site::Grid;
use underdelve::{Cell, Result, api};
use underdelve_host::{Allowance, refusal};

/// A game's own `data`, as JSON text that reads back as an equal value.
pub fn data(value: &Bound<'_, PyAny>) -> Result<Value> {
    if value.is_none() {
        return Ok(Value::Null);
    }
    Ok(api::verbatim(&json(value, 0, &mut Allowance::default())?))
}

fn json(value: &Bound<'_, PyAny>, depth: usize, allowance: &mut Allowance) -> Result<String> {
    allowance.spend(depth)?;
    let unreadable = |fault: PyErr| refusal(format!("the value cannot be read: {fault}"));
    let mut inner =
        |value: PyResult<Bound<'_, PyAny>>| json(&value.map_err(unreadable)?, depth + 1, allowance);
    Ok(if value.is_none() {
        "null".into()
    } else if value.is_instance_of::<PyString>() {
        Value::from(value.extract::<String>().map_err(unreadable)?).to_string()
    } else if value.is_instance_of::<PyBool>() {
        value.is_truthy().map_err(unreadable)?.to_string()
    } else if value.is_instance_of::<PyInt>() {
        // A subclass, such as an enum's member, may spell itself otherwise.
        let plain = value.py().get_type::<PyInt>().call_method1("__repr__", (value,));
        plain.map_err(unreadable)?.to_string()
    } else if let Ok(real) = value.cast::<PyFloat>() {
        let fault = || refusal(format!("{value} is not allowed; a number must be finite"));
        Number::from_f64(real.value()).ok_or_else(fault)?.to_string()
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        let mut fields = Vec::new();
        for key in mapping.keys().map_err(unreadable)? {
            if !key.is_instance_of::<PyString>() {
                return Err(refusal(format!("the key {key} is not allowed; a key must be a str")));
            }
            let field = inner(mapping.get_item(&key))?;
            fields.push(format!("{}:{field}", inner(Ok(key))?));
        }
        format!("{{{}}}", fields.join(","))
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        let items = value.try_iter().map_err(unreadable)?.map(inner);
        format!("[{}]", items.collect::<Result<Vec<_>>>()?.join(","))
    } else if value.hasattr("tolist").unwrap_or(false) {
        inner(value.call_method0("tolist"))?
    } else {
        let kind = value.get_type().name().map_err(unreadable)?;
        return Err(refusal(format!(
            "a value of type {kind} is not allowed; pass a number, string, boolean, list or dict"
        )));
    })
}

pub fn cells<'py>(py: Python<'py>, cells: &[Cell]) -> PyResult<Bound<'py, PyAny>> {
    Ok(PyList::new(py, cells.iter().map(|cell| (cell.x, cell.y)))?.into_any())
}

/// A grid's fields, with each array as `bytes` in the machine's own order.
pub fn grid<'py>(py: Python<'py>, grid: &Grid) -> PyResult<Bound<'py, PyAny>> {
    let ids = |ids: &[u32]| {
        PyBytes::new_with(py, size_of_val(ids), |bytes| {
            let slots = bytes.chunks_exact_mut(size_of::<u32>());
            slots.zip(ids).for_each(|(slot, id)| slot.copy_from_slice(&id.to_ne_bytes()));
            Ok(())
        })
    };
    let fields = PyDict::new(py);
    fields.set_item("level", grid.level)?;
    fields.set_item("width", grid.width)?;
    fields.set_item("height", grid.height)?;
    fields.set_item("flags", PyBytes::new(py, &grid.flags))?;
    fields.set_item("rooms", ids(&grid.rooms)?)?;
    fields.set_item("doors", ids(&grid.doors)?)?;
    fields.into_bound_py_any(py)
}

//! A short way to the dice, which are rolled in tight loops.

use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString, PyType};
use underdelve::Seed;
use underdelve_host as host;

/// The total as an instance of `kind`, with the call that rolls it again. For any argument out of
/// the ordinary, or any refusal, it gives `None`, and the general way is left to deal with it.
#[pyfunction]
#[pyo3(signature = (kind, dice, seed, entropy, /))]
pub fn roll<'py>(
    kind: &Bound<'py, PyType>,
    dice: &Bound<'py, PyAny>,
    seed: &Bound<'py, PyAny>,
    entropy: u64,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let text =
        |value: &Bound<'py, PyAny>| value.cast_exact::<PyString>().ok()?.extract::<String>().ok();
    let known = match seed.cast_exact::<PyInt>() {
        Ok(number) => number.extract::<i64>().ok().map(Seed::from),
        _ if seed.is_none() => Some(Seed::from_entropy(entropy)),
        _ => text(seed).map(Seed::from),
    };
    let Some((typed, known)) =
        dice.cast_exact::<PyString>().ok().and_then(|it| it.to_str().ok()).zip(known)
    else {
        return Ok(None);
    };
    let Ok(roll) = host::guard(|| underdelve::roll(typed, known)) else { return Ok(None) };
    let (py, total) = (kind.py(), kind.call1((roll.total,))?);
    let drawn = seed.is_none().then(|| PyString::new(py, roll.seed.as_str()).into_any());
    total.setattr(pyo3::intern!(py, "_call"), (dice, drawn.as_ref().unwrap_or(seed)))?;
    Ok(Some(total))
}

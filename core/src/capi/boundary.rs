//! Checks what C passes in, and writes what it gets back.

use super::error::{ud_error, ud_status};
use std::ffi::{CStr, c_char};

/// The most that a record's `struct_size` may be. A larger one was never initialised.
const MAX_STRUCT_SIZE: usize = 4096;

/// The bytes of `struct_size` itself.
const HEAD: usize = size_of::<usize>();

/// Why a call failed.
pub struct Failure {
    pub(super) status: ud_status,
    pub(super) message: String,
}

/// What the body of an entry point comes to.
pub type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub(super) fn argument(message: String) -> Self {
        Self { status: ud_status::UD_ERROR_ARGUMENT, message }
    }

    pub(super) fn range(message: String) -> Self {
        Self { status: ud_status::UD_ERROR_RANGE, message }
    }

    fn null(argument: &str) -> Self {
        Self::argument(format!("the argument {argument:?} must not be NULL"))
    }
}

impl From<crate::base::Error> for Failure {
    fn from(error: crate::base::Error) -> Self {
        Self { status: super::kinds::named(error.kind().name()), message: error.to_string() }
    }
}

/// Runs the body of an entry point, so that neither a refusal nor a panic gets past it.
pub fn guard(error: Option<&mut ud_error>, work: impl FnOnce() -> Outcome) -> ud_status {
    let failure = match crate::api::guard(|| Ok(work())) {
        Ok(Ok(())) => return ud_status::UD_OK,
        Ok(Err(failure)) => failure,
        Err(panic) => panic.into(),
    };
    if let Some(error) = error {
        error.record(&failure);
    }
    failure.status
}

/// Refuses a null pointer.
pub fn required<T>(argument: &str, pointer: Option<T>) -> Outcome<T> {
    pointer.ok_or_else(|| Failure::null(argument))
}

/// The item at an index, or a refusal that says how many `things` there are.
pub fn nth<I: IntoIterator<IntoIter: ExactSizeIterator>>(
    things: &str,
    items: I,
    index: usize,
) -> Outcome<I::Item> {
    let mut items = items.into_iter();
    let count = items.len();
    items.nth(index).ok_or_else(|| past_the_end(things, index, count))
}

fn past_the_end(things: &str, index: usize, count: usize) -> Failure {
    Failure::range(format!("index {index} is out of range; the number of {things} is {count}"))
}

/// Reads a string argument.
///
/// # Safety
/// `pointer` is null, or a NUL-terminated string that outlives `'a`.
pub unsafe fn text<'a>(argument: &str, pointer: *const c_char) -> Outcome<&'a str> {
    if pointer.is_null() {
        return Err(Failure::null(argument));
    }
    unsafe { CStr::from_ptr(pointer) }.to_str().map_err(|fault| {
        let byte = fault.valid_up_to();
        Failure::argument(format!("the argument {argument:?} is not UTF-8 at byte {byte}"))
    })
}

/// Empties the out-parameter `out` before any work, so that it is safe to use after a failure.
///
/// # Safety
/// `out` is null, or writable for `'a`. It need not be initialised.
pub unsafe fn emptied<'a, T: Default>(out: *mut T) -> Outcome<&'a mut T> {
    if out.is_null() {
        return Err(Failure::null("out"));
    }
    unsafe {
        out.write(T::default());
        Ok(&mut *out)
    }
}

/// Copies as much of a record as the caller's struct has room for, and keeps its `struct_size`.
///
/// # Safety
/// `T` is `repr(C)` and begins with a `usize`. `out` is null, or begins with the number of bytes
/// that are writable there.
pub unsafe fn fill<T>(out: *mut T, record: T) -> Outcome {
    let size = unsafe { struct_size("out", out) }?;
    let (from, to) = ((&raw const record).cast::<u8>(), out.cast::<u8>());
    unsafe { to.add(HEAD).copy_from(from.add(HEAD), size.min(size_of::<T>()) - HEAD) };
    Ok(())
}

/// Reads a caller's struct. Any fields that it is too old to have are 0.
///
/// # Safety
/// As for [`fill`], and any bytes are a valid `T`.
pub(super) unsafe fn read<T>(argument: &str, given: *const T) -> Outcome<T> {
    let size = unsafe { struct_size(argument, given) }?.min(size_of::<T>());
    let mut record = std::mem::MaybeUninit::<T>::zeroed();
    unsafe {
        record.as_mut_ptr().cast::<u8>().copy_from(given.cast(), size);
        Ok(record.assume_init())
    }
}

unsafe fn struct_size<T>(argument: &str, record: *const T) -> Outcome<usize> {
    if record.is_null() {
        return Err(Failure::null(argument));
    }
    let size = unsafe { record.cast::<usize>().read() };
    if !(HEAD + 1..=MAX_STRUCT_SIZE).contains(&size) {
        return Err(Failure::argument(format!(
            "{argument}->struct_size is {size}, but must be the size of the struct; use UD_INIT"
        )));
    }
    Ok(size)
}

/// Copies as many items as fit in the caller's array, and gives how many there are.
///
/// # Safety
/// `array` has room for `capacity` items, unless it is null.
pub(super) unsafe fn fill_array<T>(
    argument: &str,
    array: *mut T,
    capacity: usize,
    items: impl ExactSizeIterator<Item = T>,
) -> Outcome<usize> {
    if array.is_null() && capacity > 0 {
        return Err(Failure::null(argument));
    }
    let count = items.len();
    for (index, item) in items.take(capacity).enumerate() {
        unsafe { array.add(index).write(item) };
    }
    Ok(count)
}

/// Lends a list of numbers or of ids, each of which is one `u32`. An empty one is null.
pub(super) fn lent<T>(items: &[T]) -> *const u32 {
    const { assert!(size_of::<T>() == size_of::<u32>()) };
    if items.is_empty() { std::ptr::null() } else { items.as_ptr().cast() }
}

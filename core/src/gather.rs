//! Collects lists by a plain loop.
//!
//! `collect` compiles several specialised paths for every iterator, which over some 250 uses is a
//! fiftieth of the C library.

pub(crate) trait Gather: Iterator + Sized {
    /// As `collect`, into a `Vec` or a `Result` of one.
    fn gather<L: List<Self::Item>>(self) -> L {
        L::of(self)
    }
}

impl<I: Iterator> Gather for I {}

pub(crate) trait List<T> {
    fn of(items: impl Iterator<Item = T>) -> Self;
}

impl<T> List<T> for Vec<T> {
    fn of(items: impl Iterator<Item = T>) -> Self {
        let mut list = with_room(items.size_hint().0);
        for item in items {
            list.push(item);
        }
        list
    }
}

#[inline(never)]
fn with_room<T>(count: usize) -> Vec<T> {
    Vec::with_capacity(count)
}

impl<T, E> List<Result<T, E>> for Result<Vec<T>, E> {
    fn of(items: impl Iterator<Item = Result<T, E>>) -> Self {
        let mut list = Vec::new();
        for item in items {
            list.push(item?);
        }
        Ok(list)
    }
}

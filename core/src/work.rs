//! Passes a closure to a function that is compiled once.

/// A closure that is called once, by reference. As a trait object it is a third of a `dyn FnMut`.
pub(crate) trait Work<Input, Output> {
    fn run(&mut self, input: Input) -> Output;
}

impl<Input, Output, F: FnOnce(Input) -> Output> Work<Input, Output> for Option<F> {
    fn run(&mut self, input: Input) -> Output {
        self.take().expect("work is run once")(input)
    }
}

//! Lists of operations, each with the function that it calls.

use super::{Arguments, Watch};
use crate::base::Result;
use crate::base::operation::{Described, Operation};
use crate::base::reading::from_value;
use crate::model::{Event, Reply};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) struct Menu<Call: ?Sized> {
    pub operations: Vec<Operation>,
    calls: Vec<Box<Call>>,
}

/// The operations that change a document of the type `D`.
pub(super) type Actions<D> =
    Menu<dyn Fn(&mut D, Value, Watch<'_>) -> Result<Vec<Event>> + Send + Sync>;

/// The operations that only read one.
pub(super) type Questions<D> = Menu<dyn Fn(&D, Value) -> Result<Reply> + Send + Sync>;

/// The options that may be given by position.
type Positional = &'static [&'static str];

impl<Call: ?Sized> Menu<Call> {
    pub const fn new() -> Self {
        Self { operations: Vec::new(), calls: Vec::new() }
    }

    fn push(mut self, operation: Operation, call: Box<Call>) -> Self {
        self.operations.push(operation);
        self.calls.push(call);
        self
    }

    /// The function called `name`, and the options to call it with.
    fn find(&self, name: &str, arguments: Arguments) -> Result<(&Call, Value)> {
        let place = Operation::place(&self.operations, name)?;
        Ok((&self.calls[place], arguments.by_name(&self.operations[place])?.into()))
    }
}

impl<D: 'static> Actions<D> {
    pub fn apply(
        &self,
        document: &mut D,
        name: &str,
        arguments: Arguments,
        watch: Watch<'_>,
    ) -> Result<Vec<Event>> {
        let (act, options) = self.find(name, arguments)?;
        act(document, options, watch)
    }

    pub fn action<O: DeserializeOwned + Described + 'static>(
        self,
        name: &'static str,
        positional: Positional,
        act: fn(&mut D, &O) -> Result<Vec<Event>>,
    ) -> Self {
        self.long_action(name, positional, move |document, options, _| act(document, options))
    }

    /// An action that reports its progress.
    pub fn long_action<O: DeserializeOwned + Described>(
        self,
        name: &'static str,
        positional: Positional,
        act: impl Fn(&mut D, &O, Watch<'_>) -> Result<Vec<Event>> + Send + Sync + 'static,
    ) -> Self {
        self.push(
            Operation::new::<O, Vec<Event>>(name, positional),
            Box::new(move |document, options, watch| act(document, &from_value(options)?, watch)),
        )
    }
}

impl<D: 'static> Questions<D> {
    pub fn ask(&self, document: &D, name: &str, arguments: Arguments) -> Result<Reply> {
        let (ask, options) = self.find(name, arguments)?;
        ask(document, options)
    }

    pub fn question<
        O: DeserializeOwned + Described + 'static,
        A: Serialize + Described + 'static,
    >(
        self,
        name: &'static str,
        positional: Positional,
        ask: fn(&D, &O) -> Result<A>,
    ) -> Self {
        self.replying::<O, A>(name, positional, move |it, options| {
            ask(it, options).map(Reply::value)
        })
    }

    /// A question that makes its own reply, which holds an `A`.
    pub fn replying<O: DeserializeOwned + Described, A: Described>(
        self,
        name: &'static str,
        positional: Positional,
        ask: impl Fn(&D, &O) -> Result<Reply> + Send + Sync + 'static,
    ) -> Self {
        self.push(
            Operation::new::<O, A>(name, positional),
            Box::new(move |document, options| ask(document, &from_value(options)?)),
        )
    }
}

//! The WebAssembly half of the JavaScript package. It converts values and errors, and nothing more.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::cell::RefCell;
use underdelve::{Document, Error, Tables};
use underdelve_host::{self as host, Answer, Services, refusal};
use underdelve_render::Picture;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./error.js")]
extern "C" {
    /// What every refusal is thrown as.
    pub type UnderdelveError;

    #[wasm_bindgen(constructor)]
    fn new(kind: &str, message: &str) -> UnderdelveError;
}

#[wasm_bindgen]
extern "C" {
    /// Gives the bytes of a PNG for a picture.
    #[wasm_bindgen(
        typescript_type = "{ paint(svg: string, width: number, height: number): Uint8Array }"
    )]
    pub type Painter;

    #[wasm_bindgen(method)]
    fn paint(painter: &Painter, svg: &str, width: u32, height: u32) -> Vec<u8>;

    /// Hears how far a long action has come.
    #[wasm_bindgen(typescript_type = "{ progress(done: number, total: number): void }")]
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn progress(watcher: &Watcher, done: u32, total: u32);

    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(json: &str) -> JsValue;
}

impl From<Error> for UnderdelveError {
    fn from(error: Error) -> Self {
        Self::new(error.kind().name(), &error.to_string())
    }
}

type Result<T> = std::result::Result<T, UnderdelveError>;

/// A panic cannot unwind here, so it is thrown, and the engine then discards this instance.
#[wasm_bindgen(start, private)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_val(UnderdelveError::from(host::panic_error(panic.payload())).into())
    }));
}

/// Has the allocator take some memory in one step. Left alone it grows by 64 KiB at a time, and
/// each step can start the host's garbage collector.
fn make_headroom() {
    std::hint::black_box(Vec::<u8>::with_capacity(8 << 20));
}

/// A document in the WebAssembly's memory.
#[wasm_bindgen]
pub struct Held(Document);

#[wasm_bindgen]
impl Held {
    /// Reads a save.
    #[wasm_bindgen(constructor)]
    pub fn new(save: &str) -> Result<Self> {
        make_headroom();
        Ok(Self(Document::from_json(save)?))
    }

    /// Whether it is a site, a region or a cat.
    pub fn kind(&self) -> String {
        self.0.kind().name().into()
    }

    /// Writes its save.
    pub fn save(&self) -> String {
        self.0.to_json()
    }

    /// The JSON of one field, if that can be read without the rest.
    pub fn field(&self, name: &str) -> Option<String> {
        underdelve::api::field(&self.0, name)
    }

    /// Runs an action, a question, a rendering or an export.
    pub fn call(
        &mut self,
        call: &str,
        tables: Option<String>,
        painter: Option<Painter>,
        watcher: Option<Watcher>,
    ) -> Result<JsValue> {
        answer(Some(&mut self.0), call, tables, painter, watcher)
    }
}

/// Runs a request, which needs no document.
#[wasm_bindgen]
pub fn run(call: &str, tables: Option<String>) -> Result<JsValue> {
    make_headroom();
    answer(None, call, tables, None, None)
}

/// Checks a JSON list of table files, and gives them as the JSON that calls take.
#[wasm_bindgen(js_name = checkTables)]
pub fn check_tables(files: &str) -> Result<String> {
    Ok(json(&Tables::from_value(parsed(files)?)?))
}

#[derive(Deserialize)]
struct Call {
    name: String,
    positional: Vec<Value>,
    named: Map<String, Value>,
    entropy: Option<u64>,
}

fn answer(
    document: Option<&mut Document>,
    call: &str,
    tables: Option<String>,
    painter: Option<Painter>,
    watcher: Option<Watcher>,
) -> Result<JsValue> {
    let Call { name, positional, named, entropy } = parsed(call)?;
    let mut arguments = host::arguments(positional, named);
    arguments.tables = tables.map(compiled).transpose()?;
    let mut paint = painter.map(|painter| {
        move |picture: &Picture| Ok(painter.paint(&picture.svg, picture.width, picture.height))
    });
    let mut watch = watcher.map(|watcher| {
        move |done, total| {
            watcher.progress(done, total);
            Ok(())
        }
    });
    let services = Services {
        entropy: &|| entropy.expect("JavaScript gives every call its entropy"),
        painter: paint.as_mut().map(|paint| paint as _),
        watch: watch.as_mut().map(|watch| watch as _),
    };
    Ok(match host::call(document, &name, arguments, services)? {
        Answer::Document(made) => Held(*made).into(),
        Answer::Events(events) => parse(&json(&events)),
        Answer::Data(reply) => parse(&json(&reply)),
        Answer::Rendering(bytes, format) if format.is_binary() => bytes.into(),
        Answer::Rendering(bytes, _) => JsValue::from_str(&String::from_utf8_lossy(&bytes)),
        Answer::Files(files) => {
            let pairs = files.into_iter().map(|file| vec![file.name.into(), file.bytes.into()]);
            pairs.map(|pair: Vec<JsValue>| pair.into()).collect::<Vec<JsValue>>().into()
        }
    })
}

/// Keeps the tables that were last used, so that a loop compiles them once.
fn compiled(json: String) -> Result<Tables> {
    thread_local!(static LAST: RefCell<Option<(String, Tables)>> = RefCell::default());
    LAST.with_borrow_mut(|last| match last {
        Some((known, tables)) if *known == json => Ok(tables.clone()),
        _ => {
            let tables = Tables::from_value(parsed(&json)?)?;
            Ok(last.insert((json, tables)).1.clone())
        }
    })
}

fn parsed<T: serde::de::DeserializeOwned>(json: &str) -> underdelve::Result<T> {
    serde_json::from_str(json)
        .map_err(|fault| refusal(fault.to_string()).at("the arguments cannot be read"))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("answers have only string keys")
}

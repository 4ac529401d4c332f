//! What the server sends back.

use serde::Serialize;
use underdelve::{Error, ErrorKind};

#[derive(Clone)]
pub struct Response {
    pub status: u16,
    pub media_type: String,
    pub body: Vec<u8>,
}

impl Response {
    /// It is all ASCII, which no client can decode wrongly.
    pub fn json(status: u16, value: &impl Serialize) -> Self {
        let mut body = Vec::new();
        for unit in serde_json::to_string(value).expect("its keys are strings").encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte) if byte.is_ascii() => body.push(byte),
                _ => body.extend(format!("\\u{unit:04x}").bytes()),
            }
        }
        Self { status, media_type: "application/json".into(), body }
    }

    pub fn error(status: u16, kind: &str, message: &str) -> Self {
        Self::json(status, &serde_json::json!({"error": {"kind": kind, "message": message}}))
    }
}

impl From<Error> for Response {
    fn from(error: Error) -> Self {
        let status = if error.kind() == ErrorKind::Internal { 500 } else { 400 };
        Self::error(status, error.kind().name(), &error.to_string())
    }
}

//! Just enough HTTP: one request and one response on each connection.

use super::limits::{MOST_BODY, MOST_HEAD, MOST_HEADERS, TIME_TO_SEND};
use serde::Serialize;
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Instant;

pub struct Response {
    pub status: u16,
    pub media_type: &'static str,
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
        Self { status, media_type: "application/json", body }
    }

    pub fn error(status: u16, kind: &str, message: &str) -> Self {
        Self::json(status, &serde_json::json!({"error": {"kind": kind, "message": message}}))
    }
}

fn refusal(status: u16, message: &str) -> Response {
    Response::error(status, "request", message)
}

/// A connection with one deadline for all that passes over it, so that a trickle holds no worker.
struct Timed<'a>(&'a TcpStream, Instant);

impl<'a> Timed<'a> {
    fn new(stream: &'a TcpStream) -> Self {
        Self(stream, Instant::now() + TIME_TO_SEND)
    }

    fn time_left(&self) -> io::Result<Option<std::time::Duration>> {
        let left = self.1.checked_duration_since(Instant::now());
        left.map(Some).ok_or_else(|| io::ErrorKind::TimedOut.into())
    }
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.set_read_timeout(self.time_left()?)?;
        self.0.read(buffer)
    }
}

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.set_write_timeout(self.time_left()?)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Answers one request. `respond` gets a POST's body, or nothing for a GET.
pub fn converse(stream: TcpStream, respond: impl FnOnce(Option<&str>) -> Response) {
    let received = receive(&mut Timed::new(&stream));
    let is_refused = received.is_err();
    let Response { status, media_type, body } =
        received.map_or_else(|refusal| refusal, |body| respond(body.as_deref()));
    let (reason, length) = (if status == 200 { "OK" } else { "Refused" }, body.len());
    let head = format!(
        "HTTP/1.1 {status} {reason}\r\nContent-Type: {media_type}\r\nContent-Length: {length}\r\n\
         Allow: GET, POST\r\nConnection: close\r\n\r\n"
    );
    let mut client = Timed::new(&stream);
    // A client that has gone away is no fault of ours.
    drop(client.write_all(&[head.into_bytes(), body].concat()));
    drop(stream.shutdown(Shutdown::Write));
    if is_refused && status != 408 {
        // Closing with some of the request unread would throw the refusal away too.
        drop(io::copy(&mut client, &mut io::sink()));
    }
}

fn receive(client: &mut Timed) -> Result<Option<String>, Response> {
    let seconds = TIME_TO_SEND.as_secs();
    let cut_short =
        || refusal(408, &format!("the whole request must arrive within {seconds} seconds"));
    let mut bytes = Vec::new();
    let (start, length) = loop {
        let mut buffer = [0; 4096];
        let count =
            client.read(&mut buffer).ok().filter(|&count| count > 0).ok_or_else(cut_short)?;
        bytes.extend(&buffer[..count]);
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes[..bytes.len().min(MOST_HEAD)]) {
            Ok(httparse::Status::Complete(start)) => {
                let Some(length) = body_length(&request)? else { return Ok(None) };
                if header(&request, "expect").is_some() {
                    client.write_all(b"HTTP/1.1 100 Continue\r\n\r\n").map_err(|_| cut_short())?;
                }
                break (start, length);
            }
            Ok(_) if bytes.len() < MOST_HEAD => {}
            Ok(_) | Err(httparse::Error::TooManyHeaders) => {
                let limit = format!(
                    "a request may have {MOST_HEADERS} headers, of {MOST_HEAD} bytes in all"
                );
                return Err(refusal(431, &limit));
            }
            Err(fault) => return Err(refusal(400, &format!("this is not plain HTTP: {fault}"))),
        }
    };
    let mut body = vec![0; length];
    bytes[start..].chain(client).read_exact(&mut body).map_err(|_| cut_short())?;
    String::from_utf8(body).map(Some).map_err(|_| refusal(400, "the body must be JSON in UTF-8"))
}

fn header<'a>(request: &httparse::Request<'_, 'a>, name: &str) -> Option<&'a [u8]> {
    request
        .headers
        .iter()
        .find(|header| header.name.eq_ignore_ascii_case(name))
        .map(|header| header.value)
}

/// The length of a POST's body, or nothing for a GET.
fn body_length(request: &httparse::Request) -> Result<Option<usize>, Response> {
    // Any page open in a browser on this computer could otherwise put the server to work.
    if header(request, "origin").is_some() {
        return Err(refusal(403, "web pages may not call this server; use the JavaScript package"));
    }
    let length = header(request, "content-length")
        .and_then(|digits| str::from_utf8(digits).ok()?.parse().ok());
    match (request.method, length) {
        _ if request.path != Some("/") => Err(refusal(404, "the only path is /")),
        (Some("GET"), _) => Ok(None),
        (Some("POST"), None) => Err(refusal(411, "a POST needs a Content-Length")),
        (Some("POST"), Some(length)) if length > MOST_BODY => Err(refusal(
            413,
            &format!("the request has {length} bytes, and the limit is {MOST_BODY}"),
        )),
        (Some("POST"), length) => Ok(length),
        _ => Err(refusal(405, "POST a call as JSON, or GET the list of operations")),
    }
}

//! Listens for HTTP. Waiting on a connection costs no thread, so an idle one stalls nobody.

use super::limits::{
    MOST_BODY, MOST_CALLS, MOST_CONNECTIONS, MOST_HEAD, MOST_HEADERS, TIME_TO_SEND, TIME_TO_STAY,
};
use super::response::Response;
use super::worker::Workers;
use http_body_util::{BodyExt, Full};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{ALLOW, CONTENT_TYPE, EXPECT, ORIGIN};
use hyper::server::conn::http1;
use hyper::{Method, Request};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::io;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// What the server answers with.
pub struct Service {
    /// The reply to a GET.
    pub about: Response,
    pub workers: Workers,
}

/// Serves until the process is stopped.
pub fn run(listener: std::net::TcpListener, service: Service) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().max_blocking_threads(MOST_CALLS).build()?.block_on(async {
        let (listener, service) = (TcpListener::from_std(listener)?, Arc::new(service));
        let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        loop {
            let place = places.clone().acquire_owned().await.map_err(io::Error::other)?;
            let Ok((stream, _)) = listener.accept().await else {
                // The system is short of files, until some connection closes.
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            let conversation = converse(stream, service.clone());
            tokio::spawn(async move {
                conversation.await;
                drop(place);
            });
        }
    })
}

async fn converse(stream: TcpStream, service: Arc<Service>) {
    let answer = hyper::service::service_fn(|request| {
        let service = service.clone();
        async move {
            let Response { status, media_type, body } = respond(request, service).await;
            hyper::Response::builder()
                .status(status)
                .header(CONTENT_TYPE, media_type)
                .header(ALLOW, "GET, POST")
                .body(Full::new(Bytes::from(body)))
        }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_TO_SEND)
        .max_headers(MOST_HEADERS)
        .max_buf_size(MOST_HEAD)
        .keep_alive(false)
        .half_close(true)
        .title_case_headers(true)
        .serve_connection(TokioIo::new(stream), answer);
    // A client that has gone away, or never reads its reply, is no fault of ours.
    drop(timeout(TIME_TO_STAY, connection).await);
}

fn refusal(status: u16, message: &str) -> Response {
    Response::error(status, "request", message)
}

async fn respond(request: Request<Incoming>, service: Arc<Service>) -> Response {
    let (head, body) = request.into_parts();
    if head.headers.contains_key(EXPECT) && body.size_hint().lower() > MOST_BODY as u64 {
        return too_large(body.size_hint().lower());
    }
    let body = timeout(TIME_TO_SEND, receive(body)).await.unwrap_or_else(|_| {
        let seconds = TIME_TO_SEND.as_secs();
        Err(refusal(408, &format!("the request's body must arrive within {seconds} seconds")))
    });
    match (head.method, body) {
        // Any page open in a browser on this computer could otherwise put the server to work.
        _ if head.headers.contains_key(ORIGIN) => {
            refusal(403, "web pages may not call this server; use the JavaScript package")
        }
        _ if head.uri.path() != "/" => refusal(404, "the only path is /"),
        (_, Err(refusal)) => refusal,
        (Method::GET, _) => service.about.clone(),
        (Method::POST, Ok(call)) => {
            let answer = tokio::task::spawn_blocking(move || service.workers.answer(call));
            answer
                .await
                .unwrap_or_else(|fault| Response::error(500, "internal", &fault.to_string()))
        }
        _ => refusal(405, "POST a call as JSON, or GET the list of operations"),
    }
}

/// A body past the limit is read and thrown away, since closing a connection with some of the
/// request unread would throw the refusal away too.
async fn receive(mut body: Incoming) -> Result<Vec<u8>, Response> {
    let (mut bytes, mut length) = (Vec::new(), 0);
    while let Some(frame) = body.frame().await {
        let frame =
            frame.map_err(|fault| refusal(400, &format!("the request is cut short: {fault}")))?;
        let data = frame.into_data().unwrap_or_default();
        length += data.len() as u64;
        if length <= MOST_BODY as u64 {
            bytes.extend_from_slice(&data);
        }
    }
    if length > MOST_BODY as u64 { Err(too_large(length)) } else { Ok(bytes) }
}

fn too_large(length: u64) -> Response {
    refusal(413, &format!("the request has {length} bytes, and the limit is {MOST_BODY}"))
}

//! The `serve` command: every operation as JSON over HTTP. It keeps nothing and touches no file.

mod calls;
mod http;
mod limits;

use super::{Invocation, print};
use clap::{Arg, Command, value_parser};
use http::Response;
use serde_json::json;
use std::net::{IpAddr, SocketAddr, TcpListener};
use underdelve::{Error, ErrorKind, Result};
use underdelve_host as host;

const ADDRESS: &str = "@address";
const PORT: &str = "@port";
const WORKERS: usize = 4;

pub fn grammar() -> Command {
    let address = Arg::new(ADDRESS)
        .long("address")
        .value_name("IP")
        .value_parser(value_parser!(IpAddr))
        .default_value("127.0.0.1")
        .help("The address to listen on. There is no password, so widen it only on a network that you trust.");
    let port = Arg::new(PORT)
        .long("port")
        .value_name("N")
        .value_parser(value_parser!(u16))
        .default_value("7420")
        .help("The port to listen on; 0 picks a free one.");
    Command::new("serve")
        .about("Answer JSON calls over HTTP, for Tabletop Simulator and the like.")
        .args([address, port])
}

impl Invocation<'_> {
    pub(super) fn serve(&self) -> Result<()> {
        let address = SocketAddr::new(*self.required(ADDRESS), *self.required(PORT));
        let fault = |fault| {
            let advice = "choose another --port or --address";
            Error::new(ErrorKind::Io, format!("cannot listen on {address}: {fault}; {advice}"))
        };
        let listener = TcpListener::bind(address).map_err(fault)?;
        print::lines([format!("http://{}", listener.local_addr().map_err(fault)?)])?;
        print::note("Underdelve is listening. Press Ctrl-C to stop.");
        std::thread::scope(|scope| {
            for _ in 0..WORKERS {
                scope.spawn(|| {
                    for stream in listener.incoming().flatten() {
                        http::converse(stream, |body| self.respond(body));
                    }
                });
            }
        });
        Ok(())
    }

    /// A request with no body is a GET.
    fn respond(&self, body: Option<&str>) -> Response {
        let Some(body) = body else {
            let about = json!({
                "name": "underdelve",
                "version": env!("CARGO_PKG_VERSION"),
                "operations": calls::names(self.catalogue),
            });
            return Response::json(200, &about);
        };
        host::guard(|| calls::answer(self.catalogue, body)).unwrap_or_else(|error| {
            let status = if error.kind() == ErrorKind::Internal { 500 } else { 400 };
            Response::error(status, error.kind().name(), &error.to_string())
        })
    }
}

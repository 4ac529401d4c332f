//! The `serve` command: every operation as JSON over HTTP. It keeps nothing and touches no file.

mod calls;
mod http;
mod limits;
mod response;
mod worker;

use super::{Invocation, print};
use clap::{Arg, ArgAction, Command, value_parser};
use response::Response;
use serde_json::json;
use std::net::{IpAddr, SocketAddr, TcpListener};
use underdelve::{Error, ErrorKind, Result};

const ADDRESS: &str = "@address";
const PORT: &str = "@port";
const WORKER: &str = "@worker";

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
    let worker = Arg::new(WORKER).long(worker::FLAG).action(ArgAction::SetTrue).hide(true);
    Command::new("serve")
        .about("Answer JSON calls over HTTP, for Tabletop Simulator and the like.")
        .args([address, port, worker])
}

impl Invocation<'_> {
    pub(super) fn serve(&self) -> Result<()> {
        if self.matches.get_flag(WORKER) {
            return worker::work(self.catalogue);
        }
        let address = SocketAddr::new(*self.required(ADDRESS), *self.required(PORT));
        let fault = |fault| {
            let advice = "choose another --port or --address";
            Error::new(ErrorKind::Io, format!("cannot listen on {address}: {fault}; {advice}"))
        };
        let listener = TcpListener::bind(address).map_err(fault)?;
        print::lines([format!("http://{}", listener.local_addr().map_err(fault)?)])?;
        print::note("Underdelve is listening. Press Ctrl-C to stop.");
        let about = json!({
            "name": "underdelve",
            "version": env!("CARGO_PKG_VERSION"),
            "operations": calls::names(self.catalogue),
        });
        let (about, workers) = (Response::json(200, &about), worker::Workers(self.program.clone()));
        http::run(listener, http::Service { about, workers }).map_err(fault)
    }
}

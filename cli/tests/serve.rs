//! The server, as a client on the same computer meets it.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_underdelve");

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start() -> Self {
        let mut command = Command::new(PROGRAM);
        command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut process, mut url) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut url).unwrap();
        Self { process, address: url.trim().strip_prefix("http://").unwrap().into() }
    }

    fn send(&self, request: &[u8]) -> (u16, Vec<u8>) {
        let (mut stream, mut reply) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        stream.write_all(request).unwrap();
        stream.read_to_end(&mut reply).unwrap();
        let reply = reply.strip_prefix(b"HTTP/1.1 100 Continue\r\n\r\n").unwrap_or(&reply);
        let body = reply.windows(4).position(|four| four == b"\r\n\r\n").unwrap() + 4;
        (str::from_utf8(&reply[9..12]).unwrap().parse().unwrap(), reply[body..].into())
    }

    fn post(&self, headers: &str, body: &str) -> (u16, Vec<u8>) {
        self.send(
            format!("POST / HTTP/1.1\r\n{headers}content-length: {}\r\n\r\n{body}", body.len())
                .as_bytes(),
        )
    }

    fn call(&self, call: Value) -> Value {
        let (status, body) = self.post("", &call.to_string());
        assert!(status == 200 && body.is_ascii(), "{}", String::from_utf8_lossy(&body));
        serde_json::from_slice(&body).unwrap()
    }

    fn refuses(&self, call: Value, kind: &str, words: &str) {
        let (status, body) = self.post("", &call.to_string());
        let error = &serde_json::from_slice::<Value>(&body).unwrap()["error"];
        assert!(status == 400 && error["kind"] == kind, "{status} {error}");
        assert!(error["message"].as_str().unwrap().contains(words), "{error}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_listens_on_loopback_and_says_when_its_port_is_taken() {
    let server = Server::start();
    let port = server.address.strip_prefix("127.0.0.1:").unwrap();
    let about: Value = serde_json::from_slice(&server.send(b"GET / HTTP/1.1\r\n\r\n").1).unwrap();
    assert!(about["operations"].as_array().unwrap().contains(&"restock".into()));
    let second = Command::new(PROGRAM).args(["serve", "--port", port]).output().unwrap();
    assert_eq!(second.status.code(), Some(7));
    assert!(String::from_utf8_lossy(&second.stderr).contains("--port"));
}

#[test]
fn it_gives_the_same_bytes_as_the_library_and_remembers_nothing() {
    let server = Server::start();
    let seed = "Mörk 🦇";
    let site = underdelve::mine(&underdelve::MineOptions::new(seed)).unwrap();
    let save = &server.call(json!({"op": "mine", "seed": seed}))["save"];
    assert_eq!(*save, site.to_json());

    let restock = json!({"op": "restock", "days": 30, "save": save});
    let played = server.call(restock.clone());
    assert!(played["save"] != *save && played["result"][0]["text"].is_string());
    assert_eq!(Server::start().call(restock), played);
    let typed = server.call(json!({"op": "restock", "words": ["30"], "save": save}));
    assert_eq!(
        (&typed["save"], &typed["text"][0]),
        (&played["save"], &played["result"][0]["text"])
    );

    assert_eq!(
        server.call(json!({"op": "totals", "save": save})),
        json!({"result": site.totals()})
    );
    let svg = server.post(
        "Expect: 100-continue\r\n",
        &json!({"op": "render", "format": "svg", "save": save}).to_string(),
    );
    let options = underdelve_render::RenderOptions::new(underdelve_render::Format::Svg);
    assert!(svg == (200, underdelve_render::render(&site.into(), &options).unwrap()));
    let files = server.call(json!({"op": "export", "format": "tiled", "name": "m", "save": save}));
    assert!(files["result"]["m-tiles.png"].as_str().unwrap().starts_with("iVBOR"));
}

#[test]
fn a_path_is_never_opened() {
    let (path, list) =
        (format!("{}/loot.txt", env!("CARGO_TARGET_TMPDIR")), "red opal\nblue opal\n");
    std::fs::write(&path, list).unwrap();
    let has_opal = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains(" opal");
    assert!(has_opal(&Command::new(PROGRAM).args(["table", &path]).output().unwrap().stdout));
    let server = Server::start();
    let reads = |call: Value| has_opal(&server.post("", &call.to_string()).1);
    assert!(reads(json!({"op": "table", "table": list})));
    assert!(!reads(json!({"op": "table", "table": path})));
    assert!(!reads(json!({"op": "table", "words": [path]})));
    server.refuses(json!({"op": "mine", "words": ["-o", path]}), "option", "'-o'");
}

#[test]
fn bad_calls_and_large_ones_are_refused_by_name() {
    let server = Server::start();
    let land = &server.call(json!({"op": "region", "seed": 7}))["save"];
    let site = &server.call(json!({"op": "mine", "seed": 7}))["save"];
    server.refuses(json!([]), "option", "a call is a JSON object");
    server.refuses(json!({"op": "mien"}), "option", "mine");
    server.refuses(json!({"op": "clear", "rooms": [1]}), "option", "save: clear needs one");
    server.refuses(json!({"op": "clear", "rooms": [1], "save": "{\"format"}), "save", "cut short");
    server.refuses(
        json!({"op": "clear", "rooms": [1], "save": land}),
        "action",
        "not for a region",
    );
    server.refuses(json!({"op": "dungeon", "rooms": 2000}), "option", "limit of 200");
    server.refuses(
        json!({"op": "advance", "words": ["30000"], "save": land}),
        "option",
        "limit of 3650",
    );
    server.refuses(json!({"op": "survey", "kind": "mine"}), "option", "unknown operation");
    let replay = json!({"op": "render", "format": "html", "replay": 9999, "save": land});
    server.refuses(replay, "option", "limit of 366");
    let nested =
        json!({"op": "play", "site": 1, "action": "wait", "options": {"days": 9999}, "save": land});
    server.refuses(nested, "option", "limit of 3650");
    server.refuses(
        json!({"op": "render", "format": "png", "cell_size": 600, "save": site}),
        "option",
        "server's limit",
    );
}

#[test]
fn bad_requests_are_refused() {
    let server = Server::start();
    let roll = r#"{"op": "roll", "dice": "3d1"}"#;
    assert_eq!(server.post("", &" ".repeat((8 << 20) + 1)).0, 413);
    assert_eq!(server.post(&format!("Cookie: {}\r\n", "x".repeat(20_000)), roll).0, 431);
    assert_eq!(server.post("Origin: null\r\n", roll).0, 403);
    assert_eq!(server.send(b"POST / HTTP/1.1\r\n\r\n").0, 400);
    assert_eq!(server.send(b"GET /mine.json HTTP/1.1\r\n\r\n").0, 404);
    assert_eq!(server.send(b"PUT / HTTP/1.1\r\n\r\n").0, 405);
    assert_eq!(server.send(b"\x16\x03\x01 hello\r\n\r\n").0, 400);
    assert_eq!(server.call(serde_json::from_str(roll).unwrap())["result"]["total"], 3);
}

#[test]
fn an_ordinary_dungeon_is_exported_within_the_limit_of_memory() {
    let server = Server::start();
    let site = &server.call(json!({"op": "dungeon", "seed": 1}))["save"];
    let export =
        json!({"op": "export", "format": "foundry", "level": 1, "name": "d", "save": site});
    assert!(server.call(export)["result"]["d-level-1.png"].as_str().unwrap().starts_with("iVBOR"));
}

#[test]
fn idle_connections_stall_nobody() {
    let server = Server::start();
    let starts = ["", "POST / HT", "POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"];
    let connect = |start: &&str| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    };
    let idle: Vec<_> = starts.iter().cycle().take(90).map(connect).collect();
    assert_eq!(server.call(json!({"op": "roll", "dice": "3d1"}))["result"]["total"], 3);
    // None had to be given up on for that answer to come.
    for mut stream in idle {
        stream.set_nonblocking(true).unwrap();
        assert_eq!(stream.read(&mut [0]).unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
    }
}

#[test]
fn a_call_that_needs_too_much_memory_is_stopped_and_the_server_goes_on() {
    let server = Server::start();
    let region = json!({"op": "region", "seed": 1, "width": 200, "height": 200, "villages": 200});
    let land = &server.call(region)["save"];
    let run = json!({"op": "advance", "days": 1000, "report": "all", "save": land});
    server.refuses(run, "option", "limit of 230 MB of memory");
    assert!(server.call(json!({"op": "advance", "days": 1, "save": land}))["save"].is_string());
}

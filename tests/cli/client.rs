//! A real server, and a guest of it over loopback. The benchmark shares this.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

/// A path for a data folder, with nothing there.
pub fn fresh_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = std::fs::remove_dir_all(&folder);
    folder
}

/// Dropping it kills it, with SIGKILL on Unix.
pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Server {
    pub fn with_data(data: &Path, flags: &[&str]) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilelab"));
        command.args(["serve", "--addr", "127.0.0.1:0", "--base-path", "/", "--data"]).arg(data);
        Server::spawn(command.args(flags))
    }

    /// Waits until it is ready.
    pub fn spawn(command: &mut Command) -> Server {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut ready = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut ready).unwrap();
        let address = ready.split('/').nth(2).expect("the server prints its URL").to_owned();
        Server { process, address }
    }

    pub fn guest(&self, cookie: &str) -> Guest {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        Guest { connection: BufReader::new(stream), cookie: cookie.to_owned() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub struct Guest {
    connection: BufReader<TcpStream>,
    pub cookie: String,
}

impl Guest {
    /// Sends a request such as `GET /leaders`, and gives the status line and the body of its answer.
    pub fn send(&mut self, request: &str, body: &str) -> (String, String) {
        let (cookie, length) = (&self.cookie, body.len());
        let message = format!(
            "{request} HTTP/1.1\r\nhost: localhost\r\ncookie: {cookie}\r\n\
             content-type: application/json\r\ncontent-length: {length}\r\n\r\n{body}"
        );
        self.connection.get_mut().write_all(message.as_bytes()).unwrap();
        let lines = self.connection.by_ref().lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let header = |name| head.iter().find_map(|line| line.strip_prefix(name)?.split(';').next());
        if let Some(cookie) = header("set-cookie: ") {
            self.cookie = cookie.to_owned();
        }
        let mut answer = vec![0; header("content-length: ").unwrap().parse().unwrap()];
        self.connection.read_exact(&mut answer).unwrap();
        (head[0].clone(), String::from_utf8(answer).unwrap())
    }

    /// The body of an answer that must be 200.
    pub fn ask(&mut self, request: &str, body: &str) -> String {
        let (status, answer) = self.send(request, body);
        assert!(status.contains(" 200 "), "{request}: {status} {answer}");
        answer
    }

    pub fn json(&mut self, request: &str, body: &str) -> Value {
        serde_json::from_str(&self.ask(request, body)).unwrap()
    }

    /// Makes a class, and gives its number and its join code.
    pub fn make_class(&mut self) -> (String, String) {
        self.send("POST /class", "");
        let class: String =
            self.cookie.split('=').next().unwrap().matches(char::is_numeric).collect();
        let page = self.ask(&format!("GET /class/live?class={class}"), "");
        (class, page.split("join-code\">").nth(1).unwrap()[..7].replace(' ', ""))
    }

    /// Opens a stream of events, and waits for its first.
    pub fn listen(mut self, path: &str) -> BufReader<TcpStream> {
        let request =
            format!("GET {path} HTTP/1.1\r\nhost: localhost\r\ncookie: {}\r\n\r\n", self.cookie);
        self.connection.get_mut().write_all(request.as_bytes()).unwrap();
        assert!(self.connection.by_ref().lines().any(|line| line.unwrap() == "data: changed"));
        self.connection
    }

    /// Starts a run, and gives a submission of `log` that claims `extra` points too many.
    pub fn play(&mut self, log: &str, extra: u32) -> String {
        let start = self.json("POST /api/run/start", "");
        let body = |score| submission(&start["token"], log, score);
        let seed = start["seed"].as_u64().unwrap().try_into().unwrap();
        body(tilelab::validated_score(seed, body(0).as_bytes()).unwrap().0 + extra)
    }
}

pub fn submission(token: &Value, log: &str, score: u32) -> String {
    format!(r#"{{"token":{token},"moves":{log},"score":{score}}}"#)
}

/// The log of letters such as `LDRU`.
pub fn log(letters: &str) -> String {
    letters
        .chars()
        .map(|letter| json!({ "d": letter, "src": "key" }))
        .collect::<Value>()
        .to_string()
}

/// The token, the activity and the step in a class's page, as the start of a form.
pub fn hidden_fields(page: &str) -> String {
    let field = |name| {
        let value = page.split(&format!("name=\"{name}\" value=\"")).nth(1)?.split('"').next()?;
        Some(format!("{name}={value}&"))
    };
    ["token", "activity", "step"].into_iter().filter_map(field).collect()
}

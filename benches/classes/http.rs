//! A browser's connection to the server, over loopback.

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub struct Browser {
    address: String,
    /// Each class is at a school of its own, behind a proxy.
    school: usize,
    connection: Option<BufReader<TcpStream>>,
    pub cookie: String,
}

pub struct Answer {
    pub is_ok: bool,
    is_gzip: bool,
    body: Vec<u8>,
}

/// A stream of server-sent events.
pub struct Events(BufReader<TcpStream>);

impl Answer {
    /// Only the pages that are read are unpacked, since this program shares the server's cores.
    pub fn text(&self) -> String {
        match self.is_gzip {
            true => std::io::read_to_string(flate2::read::GzDecoder::new(&self.body[..])).unwrap(),
            false => String::from_utf8_lossy(&self.body).into_owned(),
        }
    }
}

impl Browser {
    pub fn new(address: &str, school: usize) -> Browser {
        Browser { address: address.to_owned(), school, connection: None, cookie: String::new() }
    }

    /// Another window of the same browser.
    pub fn window(&self) -> Browser {
        Browser { cookie: self.cookie.clone(), ..Browser::new(&self.address, self.school) }
    }

    async fn write(&mut self, request: &str, body: &str) -> Option<BufReader<TcpStream>> {
        let mut connection = match self.connection.take() {
            Some(open) => open,
            None => BufReader::new(TcpStream::connect(&self.address).await.unwrap()),
        };
        let message = format!(
            "{request} HTTP/1.1\r\nhost: localhost\r\nx-forwarded-for: 10.0.{}.{}\r\ncookie: {}\r\n\
             accept-encoding: gzip\r\ncontent-length: {}\r\n\r\n{body}",
            self.school / 256,
            self.school % 256,
            self.cookie,
            body.len()
        );
        connection.get_mut().write_all(message.as_bytes()).await.ok()?;
        Some(connection)
    }

    /// Like a browser, it sends again if the server has closed an idle connection.
    pub async fn send(&mut self, request: &str, body: &str) -> Answer {
        match self.try_to_send(request, body).await {
            Some(answer) => answer,
            None => self.try_to_send(request, body).await.expect("a new connection works"),
        }
    }

    async fn try_to_send(&mut self, request: &str, body: &str) -> Option<Answer> {
        let (mut connection, mut head) = (self.write(request, body).await?, String::new());
        while !head.ends_with("\r\n\r\n") {
            connection.read_line(&mut head).await.ok().filter(|&read| read > 0)?;
        }
        let header =
            |name| head.lines().find_map(|line| line.strip_prefix(name)?.split(';').next());
        header("set-cookie: ").inspect(|cookie| self.cookie = (*cookie).to_owned());
        let mut body = vec![0; header("content-length: ")?.parse().ok()?];
        connection.read_exact(&mut body).await.ok()?;
        self.connection = Some(connection);
        Some(Answer {
            is_ok: head[9..].starts_with(['2', '3']),
            is_gzip: header("content-encoding: ").is_some(),
            body,
        })
    }

    pub async fn listen(&self, path: &str) -> Events {
        Events(self.window().write(&format!("GET {path}"), "").await.unwrap())
    }
}

impl Events {
    /// Waits for a change, and takes any that have come with it. False if the stream has ended.
    pub async fn changed(&mut self) -> bool {
        loop {
            let Ok(arrived @ [_, ..]) = self.0.fill_buf().await else { return false };
            let (length, is_change) =
                (arrived.len(), arrived.windows(9).any(|it| it == b": changed"));
            self.0.consume(length);
            if is_change {
                return true;
            }
        }
    }
}

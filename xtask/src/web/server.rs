//! Serves a folder on loopback, for trying the site.

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::{Component, Path, PathBuf},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use anyhow::{Context, Result};

/// It serves until the process ends.
pub struct Server {
    pub url: String,
    /// The path and the size of each file sent.
    pub sent: Receiver<(String, usize)>,
    fault: Arc<Mutex<Option<Fault>>>,
}

/// A bad network, for the tests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Down,
    /// It takes requests and never answers.
    Silent,
    /// A game's program stops half way, and the connection closes.
    CutsPrograms,
    /// The same, but the connection stays open.
    StallsPrograms,
}

impl Server {
    /// Port 0 takes any free one.
    pub fn start(folder: PathBuf, port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}"))?;
        let (url, (log, sent)) = (format!("http://{}/", listener.local_addr()?), mpsc::channel());
        let fault = Arc::new(Mutex::new(None));
        let server = Self { url, sent, fault: fault.clone() };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (folder, log, fault) = (folder.clone(), log.clone(), *fault.lock().unwrap());
                thread::spawn(move || answer(stream, &folder, &log, fault));
            }
        });
        Ok(server)
    }

    pub fn set_fault(&self, fault: Option<Fault>) {
        *self.fault.lock().unwrap() = fault;
    }
}

fn answer(
    mut stream: TcpStream,
    folder: &Path,
    log: &Sender<(String, usize)>,
    fault: Option<Fault>,
) -> io::Result<()> {
    match fault {
        Some(Fault::Down) => return Ok(()),
        Some(Fault::Silent) => return wait_for_close(stream),
        Some(Fault::CutsPrograms | Fault::StallsPrograms) | None => {}
    }
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head.first().and_then(|line| line.split([' ', '?']).nth(1)).unwrap_or_default();
    let found = file_of(path).and_then(|file| Some((fs::read(folder.join(&file)).ok()?, file)));
    let Some((bytes, file)) = found else {
        return stream.write_all(b"HTTP/1.0 404 Not Found\r\n\r\n");
    };
    let kind = match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("bin") => "application/octet-stream",
        _ => "text/plain; charset=utf-8",
    };
    let _ = log.send((path.to_owned(), bytes.len()));
    let length = bytes.len();
    write!(stream, "HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\r\n")?;
    let is_cut = fault.is_some() && path.ends_with(".bin");
    stream.write_all(&bytes[..if is_cut { length / 2 } else { length }])?;
    if is_cut && fault == Some(Fault::StallsPrograms) { wait_for_close(stream) } else { Ok(()) }
}

fn wait_for_close(mut stream: TcpStream) -> io::Result<()> {
    io::copy(&mut stream, &mut io::sink()).map(drop)
}

/// `None` for a path that would leave the folder.
fn file_of(path: &str) -> Option<PathBuf> {
    let file = Path::new(path.strip_prefix('/')?);
    let stays = file.components().all(|part| matches!(part, Component::Normal(_)));
    stays.then(|| if path.ends_with('/') { file.join("index.html") } else { file.to_owned() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_stays_inside_the_folder() {
        assert_eq!(file_of("/golf/"), Some("golf/index.html".into()));
        assert_eq!(["/../secret", "//etc/passwd", "golf"].map(file_of), [None, None, None]);
    }
}

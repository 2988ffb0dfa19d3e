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
    pub preamble: Preamble,
    folder: Arc<Mutex<PathBuf>>,
    fault: Arc<Mutex<Option<Fault>>>,
}

/// For the tests: scripts that are put in each page, ahead of its own.
#[derive(Clone, Default)]
pub struct Preamble(Arc<Mutex<String>>);

impl Preamble {
    pub fn add(&self, script: &str) {
        *self.0.lock().unwrap() += &format!("<script>{{{script}}}</script>");
    }

    pub fn clear(&self) {
        self.0.lock().unwrap().clear();
    }

    fn put_in(&self, page: &[u8]) -> Vec<u8> {
        let ahead = format!("{}<title>", self.0.lock().unwrap());
        String::from_utf8_lossy(page).replacen("<title>", &ahead, 1).into()
    }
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
    /// It has nothing whose name starts in one of these ways.
    Refuses(&'static [&'static str]),
}

impl Server {
    /// Port 0 takes any free one.
    pub fn start(folder: PathBuf, port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}"))?;
        let (url, (log, sent)) = (format!("http://{}/", listener.local_addr()?), mpsc::channel());
        let fault = Arc::new(Mutex::new(None));
        let (folder, preamble) = (Arc::new(Mutex::new(folder)), Preamble::default());
        let server = Self {
            url,
            sent,
            preamble: preamble.clone(),
            folder: folder.clone(),
            fault: fault.clone(),
        };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (folder, fault) = (folder.lock().unwrap().clone(), *fault.lock().unwrap());
                let (log, preamble) = (log.clone(), preamble.clone());
                thread::spawn(move || answer(stream, &folder, &preamble, &log, fault));
            }
        });
        Ok(server)
    }

    pub fn set_folder(&self, folder: PathBuf) {
        *self.folder.lock().unwrap() = folder;
    }

    pub fn folder(&self) -> PathBuf {
        self.folder.lock().unwrap().clone()
    }

    pub fn set_fault(&self, fault: Option<Fault>) {
        *self.fault.lock().unwrap() = fault;
    }
}

fn answer(
    mut stream: TcpStream,
    folder: &Path,
    preamble: &Preamble,
    log: &Sender<(String, usize)>,
    fault: Option<Fault>,
) -> io::Result<()> {
    match fault {
        Some(Fault::Down) => return Ok(()),
        Some(Fault::Silent) => return wait_for_close(stream),
        Some(Fault::CutsPrograms | Fault::StallsPrograms | Fault::Refuses(_)) | None => {}
    }
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head.first().and_then(|line| line.split([' ', '?']).nth(1)).unwrap_or_default();
    let name = path.rsplit('/').next().unwrap_or_default();
    if matches!(fault, Some(Fault::Refuses(starts)) if starts.iter().any(|it| name.starts_with(it)))
    {
        return stream.write_all(b"HTTP/1.0 503 Service Unavailable\r\n\r\n");
    }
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
    let bytes = if kind == "text/html" { preamble.put_in(&bytes) } else { bytes };
    let length = bytes.len();
    write!(stream, "HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\r\n")?;
    let is_cut = matches!(fault, Some(Fault::CutsPrograms | Fault::StallsPrograms))
        && path.ends_with(".bin");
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

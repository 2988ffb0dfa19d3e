//! Sends `tracing`, and the engine's own log, to a size-capped file.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Mutex,
        mpsc::{self, Receiver},
    },
};

use fyrox::core::log::{Log, LogMessage, MessageKind};

const MAX_BYTES: u64 = 1 << 20;

pub fn log_to(data_dir: &Path) {
    let file = CappedFile::new(data_dir.join("logs/cuarto.log"), MAX_BYTES);
    tracing_subscriber::fmt().with_writer(Mutex::new(file)).log_internal_errors(false).init();
    Log::enable_writing_to_stdout(false);
    Log::set_log_info(false);
}

/// The engine's messages, which wait until they are passed on.
pub struct EngineLog(Receiver<LogMessage>);

impl EngineLog {
    pub fn listen() -> Self {
        let (sender, receiver) = mpsc::channel();
        Log::add_listener(sender);
        Self(receiver)
    }

    pub fn pass_on(&self) {
        for message in self.0.try_iter() {
            let text = message.content.trim_end();
            match message.kind {
                // Mesa says this of every buffer that is rewritten, on every frame.
                _ if text.contains("GL_STATIC_DRAW") => {}
                MessageKind::Information => tracing::debug!(target: "fyrox", "{text}"),
                MessageKind::Warning => tracing::warn!(target: "fyrox", "{text}"),
                MessageKind::Error => tracing::error!(target: "fyrox", "{text}"),
            }
        }
    }
}

impl Drop for EngineLog {
    fn drop(&mut self) {
        self.pass_on();
    }
}

/// Made at the first write. When full it becomes the `.old` file, replacing the one before.
struct CappedFile {
    path: PathBuf,
    max_bytes: u64,
    file: Option<File>,
}

impl CappedFile {
    fn new(path: PathBuf, max_bytes: u64) -> Self {
        Self { path, max_bytes, file: None }
    }

    fn open(&self) -> io::Result<File> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().create(true).append(true).open(&self.path)
    }
}

impl Write for CappedFile {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut file = self.file.take().map_or_else(|| self.open(), Ok)?;
        if file.metadata()?.len() + line.len() as u64 > self.max_bytes {
            drop(file);
            fs::rename(&self.path, self.path.with_added_extension("old"))?;
            file = self.open()?;
        }
        self.file.insert(file).write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_keeps_its_latest_lines_within_twice_the_cap() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("logs/cuarto.log");
        let mut log = CappedFile::new(path.clone(), 100);
        assert!(!path.exists());
        for number in 0..500 {
            log.write_all(format!("line {number}\n").as_bytes()).unwrap();
        }
        let files = fs::read_dir(folder.path().join("logs")).unwrap();
        assert!(files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() <= 200);
        assert!(fs::read_to_string(path).unwrap().ends_with("line 499\n"));
    }
}

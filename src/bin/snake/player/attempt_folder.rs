//! The folder that keeps unfinished attempts, with a saved game for each.

use std::path::PathBuf;
use std::{fs, io};

use snake::playthrough::AttemptStore;

use crate::os::files::{self, Destination};

#[derive(Debug)]
pub struct AttemptFolder(pub PathBuf);

impl AttemptFolder {
    fn path_of(&self, name: &str) -> PathBuf {
        self.0.join(name.replace('/', "-") + ".txt")
    }
}

impl AttemptStore for AttemptFolder {
    fn read(&self, name: &str) -> Option<String> {
        // Opening a named pipe in the file's place would wait for ever.
        let path = self.path_of(name);
        if !path.is_file() {
            return None;
        }
        files::read_level(&path).ok()
    }

    /// The write is atomic, so of two games at once the later one's attempt is kept whole.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        files::create_private_folders(&self.0)?;
        Destination::at(&self.path_of(name))?.write(text.as_bytes())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path_of(name))
    }
}

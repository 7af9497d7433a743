//! A file's permissions on Windows.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::Path;

const ERROR_INVALID_FUNCTION: i32 = 1;
const ERROR_NOT_SUPPORTED: i32 = 50;

/// Makes a new file. It takes its permissions from its folder, as files on Windows usually do,
/// because the standard library cannot copy an access control list.
pub fn create_like(path: &Path, _model: &Metadata) -> io::Result<File> {
    File::create_new(path)
}

/// Makes `folder` and any missing folder above it. They take the permissions of the user's profile.
pub fn create_private_folders(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

/// Whether the file is known to have more than one name. Stable Rust cannot count them on Windows.
pub fn has_hard_links(_file: &Metadata) -> bool {
    false
}

/// Whether `error` says only that the file system has no such operation.
pub fn is_unsupported(error: &io::Error) -> bool {
    matches!(
        error.raw_os_error(),
        Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED)
    )
}

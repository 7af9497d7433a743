//! A file's owner, group and permissions on Unix.

use std::fs::{DirBuilder, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::Path;

use rustix::io::Errno;

const OWNER_ONLY: u32 = 0o600;
const OWNER_ONLY_FOLDER: u32 = 0o700;
const PERMISSION_BITS: u32 = 0o777;
const GROUP_BITS: u32 = 0o070;
const OTHERS_BITS: u32 = 0o007;

/// Makes a new file with the owner, group and permissions of `model`, as far as the user and the
/// file system allow. It is never open to more users than `model` is.
pub fn create_like(path: &Path, model: &Metadata) -> io::Result<File> {
    let file = File::options()
        .write(true)
        .create_new(true)
        .mode(OWNER_ONLY)
        .open(path)?;
    // Only root may give a file away, but its owner may choose among the owner's groups.
    let _ = fchown(&file, None, Some(model.gid()));
    let _ = fchown(&file, Some(model.uid()), None);

    let mut mode = model.mode() & PERMISSION_BITS;
    if file.metadata().is_ok_and(|new| new.gid() != model.gid()) {
        // The members of the new group may do only what anyone could.
        mode = (mode & !GROUP_BITS) | ((mode & OTHERS_BITS) << 3);
    }
    // FAT and many network shares have no permissions to set.
    let _ = file.set_permissions(Permissions::from_mode(mode));
    Ok(file)
}

/// Makes `folder` and any missing folder above it, open to the user alone.
pub fn create_private_folders(folder: &Path) -> io::Result<()> {
    DirBuilder::new()
        .recursive(true)
        .mode(OWNER_ONLY_FOLDER)
        .create(folder)
}

/// Whether the file has more than one name.
pub fn has_hard_links(file: &Metadata) -> bool {
    file.nlink() > 1
}

/// Whether `error` says only that the file system has no such operation.
pub fn is_unsupported(error: &io::Error) -> bool {
    // The first two differ on macOS.
    let codes = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL];
    Errno::from_io_error(error).is_some_and(|code| codes.contains(&code))
}

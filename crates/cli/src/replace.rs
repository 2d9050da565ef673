//! Writes a file in place, so that a failure loses nothing.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

/// Replaces a file, or the one that a link points to, in one step: a failure leaves the old bytes.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    let metadata = fs::metadata(&path)?;
    // A rename would get round a read-only file's protection, or put a file in a pipe's place.
    if metadata.permissions().readonly() || !metadata.is_file() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(bytes)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only a privileged user can give a file away; for anyone else it becomes their own.
        fchown(draft.as_file(), Some(metadata.uid()), Some(metadata.gid())).ok();
    }
    draft.as_file().set_permissions(metadata.permissions())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

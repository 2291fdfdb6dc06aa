//! Reading users' files with a size limit, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// No ROM, source, scenario or recording comes near this.
const MOST_BYTES: u64 = 64 << 20;

/// Reads a file, refusing one that is endless or absurdly large.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() as u64 <= MOST_BYTES,
        "{} is larger than {} MB",
        path.display(),
        MOST_BYTES >> 20
    );
    Ok(bytes)
}

/// Reads a text file. A stray byte that is not UTF-8, as in a Latin-1 comment, is replaced.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read(path)?).0.into_owned())
}

/// Writes a file so that a reader sees the old contents or the new, never a part.
/// Missing folders are made.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    replace(path, bytes.as_ref()).with_context(|| format!("cannot write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.write_all(bytes)?;
    draft.persist(&path)?;
    Ok(())
}

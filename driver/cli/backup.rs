//! `rhaimud backup`: a game's store, scripts and settings as one `.tar.gz`, which unpacks into a
//! game folder.

use std::error::Error;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use flate2::{CrcReader, CrcWriter};
use tempfile::{NamedTempFile, SpooledTempFile};

use super::Outcome;
use super::printer::Printer;
use crate::store::{BACKUP_DRAFT, Contents, DATABASE_NAME, GAME_PARTS, Snapshot};

const DATA: &str = "data";
/// A file that changes or vanishes while it is read is tried this often, with a pause between.
const TRIES: usize = 3;
const PAUSE: Duration = Duration::from_millis(50);
const LARGEST_IN_MEMORY: usize = 4 << 20;

/// The checksum of each entry of an archive, in order.
type Checksums = Vec<(PathBuf, u32)>;

pub fn run(game: &Path, data: &Path, file: &Path) -> Outcome {
    // The error would name the draft, which the user never asked for.
    let unwritable = |error: io::Error| format!("cannot write {}: {}", file.display(), error.kind());
    if file.exists() {
        return Err(format!("{} exists already; give the backup a new name", file.display()).into());
    }
    let snapshot = Snapshot::take(data)?;
    // A damaged store must not pass for a backup.
    snapshot.contents()?;
    // The game folder may be read-only. The draft holds password hashes, so it is private, and it
    // gets its name only once it is known to be whole.
    let folder = std::path::absolute(file).and_then(|file| file.with_file_name("").canonicalize());
    let folder = folder.map_err(unwritable)?;
    let scratch = private_folder_in(&folder).map_err(unwritable)?;
    let mut draft = NamedTempFile::new_in(&scratch).map_err(unwritable)?;
    let store = snapshot.copy_to(scratch.path())?;
    drop(snapshot);

    let checksums = pack(&game.canonicalize()?, &store, scratch.path(), draft.as_file())
        .map_err(|error| format!("cannot write {}: {error}", file.display()))?;
    fs::remove_file(store)?;
    draft.as_file().sync_all().and_then(|()| draft.rewind()).map_err(unwritable)?;
    verify(draft.as_file(), &checksums, scratch.path())
        .map_err(|error| format!("{} was not made, as it does not read back: {error}", file.display()))?;
    draft.persist_noclobber(file).map_err(|failure| unwritable(failure.error))?;
    // Not every system can sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(writeln!(
        Printer,
        "Wrote {}. To restore, unpack it into an empty folder with `tar xzf`.",
        file.display()
    )?)
}

fn private_folder_in(folder: &Path) -> io::Result<tempfile::TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix(BACKUP_DRAFT).tempdir_in(folder)
}

fn pack(game: &Path, store: &Path, scratch: &Path, out: &File) -> io::Result<Checksums> {
    let archive = tar::Builder::new(GzEncoder::new(out, flate2::Compression::fast()));
    let mut packer = Packer { archive, scratch, checksums: Vec::new() };
    let name = Path::new(DATA).join(store.file_name().unwrap_or_default());
    packer.add_entry(&name, &store.metadata()?, File::open(store)?)?;
    for part in GAME_PARTS {
        // These few may be links, and are followed.
        if let Ok(path) = game.join(part).canonicalize() {
            packer.add(&path, Path::new(part))?;
        }
    }
    packer.archive.into_inner()?.finish()?;
    Ok(packer.checksums)
}

struct Packer<'a> {
    archive: tar::Builder<GzEncoder<&'a File>>,
    scratch: &'a Path,
    checksums: Checksums,
}

/// What was at a path at one moment.
enum Found {
    File(SpooledTempFile),
    Folder(Vec<std::ffi::OsString>),
    Link(PathBuf),
    /// Such as a socket.
    Other,
}

impl Packer<'_> {
    fn add(&mut self, path: &Path, name: &Path) -> io::Result<()> {
        let (metadata, found) = match self.read_at_rest(path, name) {
            Ok(found) => found,
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                log::warn!("{} vanished, and is left out", name.display());
                return Ok(());
            }
            Err(error) => return Err(io::Error::other(format!("{}: {error}", name.display()))),
        };
        match found {
            Found::File(copy) => self.add_entry(name, &metadata, copy)?,
            Found::Folder(_) if path == self.scratch => {}
            Found::Folder(children) => {
                self.add_entry(name, &metadata, io::empty())?;
                children.iter().try_for_each(|child| self.add(&path.join(child), &name.join(child)))?;
            }
            Found::Link(target) => {
                self.archive.append_link(&mut header(&metadata, 0), name, target)?;
                self.checksums.push((name.to_owned(), crc32fast::hash(&[])));
            }
            Found::Other => log::warn!("{} is no regular file, and is left out", name.display()),
        }
        Ok(())
    }

    /// A header gives the size first, so a file is copied before it is packed.
    fn read_at_rest(&self, path: &Path, name: &Path) -> io::Result<(Metadata, Found)> {
        let stamp = |metadata: &Metadata| (metadata.len(), metadata.modified().ok());
        let is_at_rest = |(before, found): &(Metadata, Found)| {
            !matches!(found, Found::File(_))
                || path.metadata().is_ok_and(|after| stamp(&after) == stamp(before))
        };
        let mut outcome = self.read(path);
        for tried in 1..=TRIES {
            if outcome.as_ref().is_ok_and(is_at_rest) {
                break;
            } else if tried < TRIES {
                std::thread::sleep(PAUSE);
                outcome = self.read(path).or_else(|error| outcome.map_err(|_| error));
            } else if outcome.is_ok() {
                log::warn!("{} keeps changing, and is copied as it was last read", name.display());
            }
        }
        outcome
    }

    fn read(&self, path: &Path) -> io::Result<(Metadata, Found)> {
        let metadata = path.symlink_metadata()?;
        let found = if metadata.is_file() {
            let mut copy = tempfile::spooled_tempfile_in(LARGEST_IN_MEMORY, self.scratch);
            let file = File::open(path)?;
            // It may grow as fast as it is read.
            io::copy(&mut (&file).take(file.metadata()?.len()), &mut copy)?;
            Found::File(copy)
        } else if metadata.is_dir() {
            Found::Folder(fs::read_dir(path)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<_>>()?)
        } else if metadata.is_symlink() {
            Found::Link(path.read_link()?)
        } else {
            Found::Other
        };
        Ok((metadata, found))
    }

    fn add_entry(&mut self, name: &Path, metadata: &Metadata, mut bytes: impl Read + Seek) -> io::Result<()> {
        let size = bytes.seek(io::SeekFrom::End(0))?;
        bytes.rewind()?;
        let mut bytes = CrcReader::new(bytes);
        self.archive.append_data(&mut header(metadata, size), name, &mut bytes)?;
        self.checksums.push((name.to_owned(), bytes.crc().sum()));
        Ok(())
    }
}

fn header(metadata: &Metadata, size: u64) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.set_metadata(metadata);
    header.set_size(size);
    header
}

/// Reads the archive as a restore would, and opens the store that it holds.
fn verify(archive: &File, expected: &Checksums, scratch: &Path) -> Result<(), Box<dyn Error + Send + Sync>> {
    if unpack_store(archive, scratch)? != *expected {
        return Err("its files differ from those that were packed".into());
    }
    Ok(Snapshot::take(scratch)?.contents().map(drop)?)
}

/// The store in a backup of any format.
pub fn read_store(file: &Path) -> Result<Contents, String> {
    let read = || -> Result<_, Box<dyn Error>> {
        let scratch = private_folder_in(&std::env::temp_dir())?;
        unpack_store(&File::open(file)?, scratch.path())?;
        if !scratch.path().join(DATABASE_NAME).exists() {
            return Err("it holds no store".into());
        }
        Ok(Snapshot::take(scratch.path())?.contents()?)
    };
    read().map_err(|error| format!("cannot read the backup {}: {error}", file.display()))
}

/// Reads all of an archive, and writes what its data folder has into `folder`.
fn unpack_store(archive: &File, folder: &Path) -> io::Result<Checksums> {
    let mut archive = tar::Archive::new(GzDecoder::new(archive));
    let mut found = Checksums::new();
    for entry in archive.entries()? {
        let mut entry = entry?;
        let name = entry.path()?.into_owned();
        let is_stored = entry.header().entry_type().is_file() && name.parent() == Some(Path::new(DATA));
        let mut out: CrcWriter<Box<dyn Write>> = CrcWriter::new(match name.file_name() {
            Some(file) if is_stored => Box::new(File::create(folder.join(file))?),
            _ => Box::new(io::sink()),
        });
        io::copy(&mut entry, &mut out)?;
        found.push((name, out.crc().sum()));
    }
    // The checksum of the whole comes last.
    io::copy(&mut archive.into_inner(), &mut io::sink())?;
    Ok(found)
}

//! Fingerprints and compresses the assets, and writes the table that the server includes.

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::{fs, io, thread};

use sha2::{Digest, Sha256};

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Everything in `public`, and the files of `style` joined in the order of their names.
pub fn from_source() -> io::Result<Vec<File>> {
    let mut style = Vec::new();
    for path in sorted_files("style")? {
        style.extend(fs::read(path)?);
    }
    let mut files = vec![File { name: "style.css".into(), bytes: style }];
    for path in sorted_files("public")? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        files.push(File { name, bytes: fs::read(path)? });
    }
    Ok(files)
}

fn sorted_files(folder: &str) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={folder}");
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    // Editors and file managers leave hidden files and backups about.
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        path.is_file() && !name.starts_with('.') && !name.ends_with('~')
    });
    paths.sort();
    Ok(paths)
}

/// Writes `assets.rs`. One fingerprint covers all files, so that they can name each other by
/// relative URLs and a page can never mix two versions.
pub fn pack(files: &[File], out_dir: &Path) -> io::Result<()> {
    let folder = out_dir.join("assets");
    fs::create_dir_all(&folder)?;
    let mut fingerprint = Sha256::new();
    let mut table = String::new();
    for (File { name, bytes }, [gzip, brotli]) in files.iter().zip(compress(files)?) {
        fingerprint.update(name);
        fingerprint.update(bytes);
        let _ = write!(table, "Asset {{ name: {name:?}");
        for (field, body) in [("plain", bytes), ("gzip", &gzip), ("brotli", &brotli)] {
            let path = folder.join(format!("{name}.{field}"));
            fs::write(&path, body)?;
            let _ = write!(table, ", {field}: include_bytes!({path:?})");
        }
        table.push_str(" },\n");
    }
    let fingerprint = format!("{:.12x}", fingerprint.finalize());
    let source = format!(
        "const FINGERPRINT: &str = {fingerprint:?};\nstatic ASSETS: &[Asset] = &[\n{table}];\n"
    );
    fs::write(out_dir.join("assets.rs"), source)
}

/// Each file in gzip and in brotli, which takes seconds for a bundle, so all are done at once.
fn compress(files: &[File]) -> io::Result<Vec<[Vec<u8>; 2]>> {
    thread::scope(|scope| {
        let both = |bytes| move || Ok([gzip(bytes)?, brotli(bytes)?]);
        let threads: Vec<_> = files.iter().map(|file| scope.spawn(both(&file.bytes))).collect();
        threads.into_iter().map(|it| it.join().expect("compressing does not panic")).collect()
    })
}

fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}

fn brotli(mut bytes: &[u8]) -> io::Result<Vec<u8>> {
    // The best quality takes many seconds in a debug build.
    let quality = if std::env::var("PROFILE").is_ok_and(|name| name == "release") { 11 } else { 2 };
    let settings = brotli::enc::BrotliEncoderParams { quality, ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut packed, &settings)?;
    Ok(packed)
}

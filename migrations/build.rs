//! Lists the files in `sql`, so that a new migration is one new file.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=sql");
    let files = fs::read_dir("sql")?.map(|file| Ok(file?.file_name().to_string_lossy().into_owned()));
    let mut files = files.collect::<std::io::Result<Vec<_>>>()?;
    files.sort();
    let names: Vec<_> = files.iter().filter_map(|file| file.strip_suffix(".sql")).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("scripts.rs"), format!("scripts!{names:?}"))?)
}

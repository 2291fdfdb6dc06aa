//! The sprite compiler, the game's art and its text.

mod art;
mod bench;
mod drawing;
mod order;
mod svg;
mod text;

use beamlance_gen::Files;
use beamlance_gen::sprites::{SpriteInfo, inspect};

/// The game's `rom/` tree.
fn game() -> Files {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../../rom/");
    beamlance_gen::read_tree(root.as_ref(), |_| false).unwrap()
}

/// Compiles one file.
fn compile(path: &str, text: impl AsRef<[u8]>) -> Result<SpriteInfo, String> {
    let files = Files::from([(format!("sprites/{path}"), text.as_ref().to_vec())]);
    inspect(&files)
        .map(|mut sprites| sprites.remove(0))
        .map_err(|e| e.to_string())
}

/// Compiles the inside of an `<svg>` element, which starts on line 2.
fn shapes(body: &str) -> Result<SpriteInfo, String> {
    compile("things/a.svg", format!("<svg>\n{body}\n</svg>"))
}

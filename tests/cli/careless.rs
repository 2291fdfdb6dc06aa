//! Slips on the command line lose nothing.

use std::fs;

use crate::Folder;

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let folder = Folder::with_counter();
    folder.write("in.toml", "input = []");
    let contents = || {
        folder
            .names()
            .iter()
            .map(|name| folder.read(name))
            .collect::<Vec<_>>()
    };
    let before = contents();
    for arguments in [
        "run counter.bin --frames 2 --ram ./counter.bin",
        "run counter.bin --frames 2 --input in.toml --trace in.toml",
        "profile counter.bin --symbols counter.sym --plot counter.sym",
        "play counter.bin --record counter.bin",
        "test in.toml --junit in.toml",
    ] {
        folder.fails(arguments, "is an input, and will not be overwritten");
    }
    for arguments in [
        "run counter.bin --frames 2 --png a --wav a",
        "asm counter.asm -o a -l a",
    ] {
        folder.fails(arguments, "a is named for two outputs");
    }
    assert!(contents() == before);
}

#[test]
fn a_read_only_file_is_kept_and_no_other_output_is_written() {
    let folder = Folder::with_counter();
    folder.write("kept", "old");
    let mut permissions = folder.path("kept").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("kept"), permissions).unwrap();
    let before = folder.names();
    for arguments in [
        "run counter.bin --frames 2 --gif a.gif --ram a.ram --png kept",
        "asm counter.asm -o a.bin -l kept",
    ] {
        folder.fails(arguments, "cannot write kept: it is read-only");
        assert_eq!(
            (folder.names(), folder.text("kept")),
            (before.clone(), "old".into())
        );
    }
}

#[test]
fn a_file_of_the_wrong_kind_is_named_as_such() {
    let folder = Folder::with_counter();
    for arguments in ["test counter.bin", "run --input counter.bin"] {
        folder.fails(arguments, "counter.bin: this is a binary file");
    }
    folder.fails("run --frames 1 --save counter.bin/a", "counter.bin/a");
}

#[test]
fn an_edition_is_the_one_named_or_an_error() {
    let folder = Folder::empty();
    assert_eq!(
        folder.json("check --frames 1 --edition BEAMLANCE-32K", 0)["bytes"],
        32 << 10
    );
    folder.ok("source game");
    folder.write(
        "game/editions.toml",
        folder
            .text("game/editions.toml")
            .replace("beamlance-32k", "mini"),
    );
    folder.write("a.toml", "frames = 1");
    folder.fails(
        "test a.toml --source game --edition beamlance-32k",
        "no edition named beamlance-32k",
    );
}

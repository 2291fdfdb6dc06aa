//! File formats, the listing, symbols and line records.

use vectrex_asm_rs::{Format, LineKind, SymbolKind};

use crate::{build, hex};

#[test]
fn formats() {
    let assembly = build(" org $1000\n nop\n rmb 1\ngo rts\n end go").unwrap();
    let encode = |format| assembly.encode(format, None).unwrap();
    assert_eq!(hex(&encode(Format::Binary)), "12 00 39");
    assert_eq!(
        hex(&encode(Format::DragonDos)),
        "55 02 10 00 00 03 10 02 AA 12 00 39"
    );
    assert_eq!(
        hex(&encode(Format::CoCo)),
        "00 00 01 10 00 12 00 00 01 10 02 39 FF 00 00 10 02"
    );
    assert_eq!(
        encode(Format::SRecord),
        b"S104100012D9\nS104100239B0\nS9031002EA\n"
    );
    assert_eq!(
        encode(Format::IntelHex),
        b":0110000012DD\n:0110020039B4\n:00100201ED\n"
    );
    assert!(
        assembly
            .encode(Format::CoCo, Some(0xabcd))
            .unwrap()
            .ends_with(&[0xab, 0xcd])
    );
}

#[test]
fn only_a_raw_binary_reaches_past_64_kb() {
    let assembly = build(" nop\n put $10000\n rts").unwrap();
    assert_eq!(
        assembly.encode(Format::Binary, None).unwrap().len(),
        0x10001
    );
    assert!(assembly.encode(Format::SRecord, None).is_err());
    assert!(
        build(" rzb $10000")
            .unwrap()
            .encode(Format::DragonDos, None)
            .is_err()
    );
}

#[test]
fn the_listing_has_cycle_counts() {
    let source = "; demo\nN equ 2\nm macro\n lda [N,x]\n endm\ngo m\n lbne go\n pshs d,x\n fcc \"123456789\"";
    assert_eq!(
        build(source).unwrap().listing(),
        "                                ; demo
0002                            N equ 2
                                m macro
                                 lda [N,x]
                                 endm
0000                            go m
0000  A69802           [8]       lda [N,x]
0003  1026FFF9         [5/6]     lbne go
0007  3416             [9]       pshs d,x
0009  3132333435363738           fcc \"123456789\"
0011  39
"
    );
}

#[test]
fn symbol_and_export_files_can_be_assembled() {
    let source = "t equ \"a\\\"\\&1\"\nf equ 1.5\nr equ y++\nn equ -3\nm macro\n fcb \\1\n endm\n export m,n";
    let assembly = build(source).unwrap();
    let uses = [assembly.symbol_file(), b" fcc t,f*2,n\n lda ,r".into()].concat();
    assert_eq!(
        hex(&build(uses).unwrap().binary()),
        "61 22 26 31 03 FD A6 A1"
    );
    assert_eq!(
        assembly.export_file(),
        b"m\tmacro\n fcb \\1\n endm\nn\tequ\t-3\n"
    );
}

#[test]
fn symbols_and_lines_know_where_they_came_from() {
    let source = "N equ 2\nm macro\n fdb N ; inside\n endm\n setdp $c8\ngo rts\n m\n fcc \"a\"\n fcb 1\n rmb 3";
    let assembly = build(source).unwrap();
    let symbols: Vec<_> = assembly
        .symbols()
        .map(|s| (s.name, s.value, s.kind, s.line))
        .collect();
    assert_eq!(
        symbols,
        [
            ("N".into(), 2, SymbolKind::Equ, 1),
            ("go".into(), 0, SymbolKind::Label, 6)
        ]
    );

    let lines: Vec<_> = assembly.lines().collect();
    let shape: Vec<_> = lines
        .iter()
        .map(|l| (l.address, l.length, l.kind, l.line))
        .collect();
    use LineKind::*;
    assert_eq!(
        shape,
        [
            (0, 1, Code, 6),
            (1, 2, Word, 3),
            (3, 1, Text, 8),
            (4, 1, Byte, 9),
            (5, 3, Reserved, 10)
        ]
    );
    assert_eq!(
        (&*lines[1].comment, lines[1].call),
        ("inside", Some(("main.asm", 7)))
    );
    assert_eq!((lines[0].direct_page, lines[0].call), (Some(0xc8), None));
}

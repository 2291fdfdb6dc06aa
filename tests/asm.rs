//! `beamlance asm` as users call it, and the listing's cycle counts against the emulator.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;
use vectrex_emu::{Bios, Cartridge, Options, Vectrex};

fn folder(source: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.asm"), source).unwrap();
    folder
}

fn asm(folder: &TempDir, flags: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_beamlance"));
    command
        .current_dir(folder)
        .args(["asm", "a.asm"])
        .args(flags.split_whitespace());
    command.output().unwrap()
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

#[test]
fn flags_are_those_of_asm6809() {
    let folder = folder(" org 4\n fcb ON\ngo lda N\n export go");
    let flags =
        "-8 -S -C -dON --define=N=$d001 --setdp 0xd0 -e go -P 5 -oa.bin -l a.lst -s a.sym -E a.exp";
    let output = asm(&folder, flags);
    assert!(output.status.success(), "{}", stderr(&output));
    assert_eq!(
        read(&folder, "a.bin"),
        [0, 0, 3, 0, 4, 1, 0x96, 1, 0xff, 0, 0, 0, 5]
    );
    assert_eq!(
        read(&folder, "a.sym"),
        b"N\tequ\t53249\nON\tequ\t1\ngo\tequ\t5\n"
    );
    assert_eq!(read(&folder, "a.exp"), b"go\tequ\t5\n");
    assert!(
        String::from_utf8(read(&folder, "a.lst"))
            .unwrap()
            .contains("[4]")
    );
}

#[test]
fn warnings_follow_quiet_and_verbose() {
    let folder = folder(" lda #300\n lbra *");
    let count = |flags| stderr(&asm(&folder, flags)).matches("warning").count();
    assert_eq!([count("-q"), count(""), count("-v")], [0, 1, 2]);
}

#[test]
fn a_failure_leaves_every_file_as_it_was() {
    let folder = folder(" lda #N");
    fs::write(folder.path().join("a.bin"), "old").unwrap();
    for (flags, status, words) in [
        ("", 1, "a.asm:1: error: symbol 'N' is not defined"),
        ("-dN -l ./a.asm", 1, "will not be overwritten"),
        ("-dN -e nowhere", 1, "'nowhere'"),
        ("-dN missing.asm", 1, "cannot read missing.asm"),
        ("-dN -3", 1, "6309"),
        ("-dN=one", 2, "not a number"),
    ] {
        let output = asm(&folder, &format!("-o a.bin {flags}"));
        assert_eq!(output.status.code(), Some(status), "{flags}");
        assert!(stderr(&output).contains(words), "{}", stderr(&output));
        assert_eq!(read(&folder, "a.bin"), b"old");
        assert_eq!(read(&folder, "a.asm"), b" lda #N");
    }
}

#[test]
fn cycle_counts_are_those_of_the_emulator() {
    const MNEMONICS: &str = "abx adca adcb adda addb addd anda andb andcc asl asla aslb asr asra asrb \
        bcc bcs beq bge bgt bhi bita bitb ble bls blt bmi bne bpl bra brn bsr bvc bvs clr clra clrb \
        cmpa cmpb cmpd cmps cmpu cmpx cmpy com coma comb daa dec deca decb eora eorb exg inc inca incb \
        jmp jsr lbeq lbne lbra lbrn lbsr lda ldb ldd lds ldu ldx ldy leas leau leax leay lsr lsra lsrb \
        mul neg nega negb nop ora orb orcc pshs pshu puls pulu rol rola rolb ror rora rorb rti rts \
        sbca sbcb sex sta stb std sts stu stx sty suba subb subd swi swi2 swi3 tfr tst tsta tstb";
    const OPERANDS: &str = " #1 <1 >* a,b x,y,cc ,x 1,x 99,x 999,x a,x b,x d,x ,x+ ,x++ ,-x ,--x *,pcr \
        >*,pcr [,x] [1,x] [999,x] [a,x] [b,x] [d,x] [,x++] [,--x] [*,pcr] [>*,pcr] [9]";
    let mut checked = 0;
    for mnemonic in MNEMONICS.split(' ') {
        for operand in OPERANDS.split(' ') {
            // The instruction is the first of a system ROM, so that it may jump anywhere.
            let source = format!(" org $e000\n {mnemonic} {operand}\n org $fffe\n fdb $e000");
            let read = |_: &str| Ok(source.clone().into());
            let assembled = vectrex_asm_rs::assemble("a", &Default::default(), read);
            let Some(assembly) = assembled.ok().filter(|done| done.warnings().is_empty()) else {
                continue;
            };
            let listed = assembly.lines().next().unwrap().cycles.unwrap();
            let options = Options {
                bios: Some(Bios::new(&assembly.binary()).unwrap()),
                ..Options::default()
            };
            let taken = Vectrex::new(Cartridge::empty(), options)
                .unwrap()
                .step()
                .unwrap()
                .cycles;
            assert!(
                [listed.min, listed.max].contains(&(taken as u8)),
                "{source}: {taken}, not {listed}"
            );
            checked += 1;
        }
    }
    assert!(checked > 1500, "{checked}");
}

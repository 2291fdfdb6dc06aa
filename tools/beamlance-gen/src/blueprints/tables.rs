//! The look-up tables of the pursuit's arithmetic.

use std::f64::consts::FRAC_PI_2;

use crate::output::{Asm, Output};

pub fn compile(out: &mut Output) {
    let sines = (0..=64).map(|step| 127.0 * (FRAC_PI_2 * f64::from(step) / 64.0).sin());
    table(
        out,
        "quarter_sines",
        "127 sin(a), for the first 65 angles of 256",
        sines,
    );
    let reciprocals = (128..256).map(|depth| 32768.0 / (f64::from(depth) + 0.5));
    table(
        out,
        "depth_reciprocals",
        "32,768 / (n + 1/2), for n from 128 to 255",
        reciprocals,
    );
}

fn table(out: &mut Output, symbol: &str, what: &str, values: impl Iterator<Item = f64>) {
    let mut asm = Asm::new(what, "its formula");
    asm.label(symbol);
    let bytes: Vec<u8> = values.map(|value| value.round() as u8).collect();
    for row in bytes.chunks(16) {
        asm.list("fcb", row);
    }
    out.piece("tables", symbol, asm);
}

//! Known CPU pitfalls, and interrupts, which the single-step vectors leave out.

use crate::support::*;
use vectrex_emu::{Controller, Fault, Options, Step, Vectrex};

const N: u8 = 8;
const Z: u8 = 4;
const V: u8 = 2;
const C: u8 = 1;

#[test]
fn daa_keeps_the_carry() {
    let r = finish("lda #$91 | adda #$91 | daa").registers();
    assert_eq!((r.a, r.cc & C), (0x82, C));
}

#[test]
fn sex_sets_n_and_z_and_leaves_v() {
    let flags = |program| finish(program).registers().cc & (N | Z | V);
    assert_eq!(flags("ldb #$80 | andcc #$f0 | orcc #6 | sex"), N | V);
    assert_eq!(flags("clrb | andcc #$f0 | orcc #8 | sex"), Z);
}

#[test]
fn leas_and_leau_leave_every_flag() {
    for cc in [0x50, 0xFF] {
        let program =
            format!("ldx #0 | lda #{cc} | tfr a,cc | leau ,x | leas ,x | leau -1,x | leas -1,x");
        assert_eq!(finish(&program).registers().cc, cc);
    }
}

#[test]
fn clr_reads_before_it_writes() {
    // Reading the counter's low byte clears timer 1's flag; writing it does not.
    let flag = |access| {
        let program = format!("POKE t1_high,0 | AWAIT $40 | {access} t1_low | lda ifr");
        finish(&program).registers().a & 0x40
    };
    assert_eq!((flag("sta"), flag("clr")), (0x40, 0));
}

/// Points FIRQ, IRQ, SWI and SWI2 at a routine that counts its calls and notes S.
const HANDLER: &str = "bra 1f | handler: | inc out | sts out+1 | lda t1_low | rti | 1
    lda #$7e | ldx #handler | sta $cbf2 | stx $cbf3 | sta $cbf5 | stx $cbf6
    sta $cbf8 | stx $cbf9 | sta $cbfb | stx $cbfc | clr out";
const TIMER_IRQ: &str = "POKE ier,$c0 | POKE t1_low,100 | POKE t1_high,0";

/// The step that goes to an interrupt's jump in RAM.
fn entry_to(console: &mut Vectrex, vector: u16) -> Step {
    let mut steps = (0..1000).map(|_| console.step().unwrap());
    steps.find(|step| step.registers.pc == vector).unwrap()
}

#[test]
fn irq_comes_when_the_timer_runs_out_and_saves_everything() {
    let set_up = format!("{HANDLER} | andcc #$ef | {TIMER_IRQ}");
    let loaded_at = finish(&set_up).cycle() - 1;
    let mut console = load(&image(&format!("{set_up} | WAIT 200")), Options::default());
    let entry = entry_to(&mut console, 0xCBF8);
    assert_eq!((entry.start - loaded_at, entry.cycles), (103, 19));
    assert_eq!(
        (entry.registers.s, entry.registers.cc & 0x90),
        (0xCBEA - 12, 0x90)
    );
    console.run(1000).unwrap();
    assert_eq!((console.peek(OUT), console.registers().s), (1, 0xCBEA));
}

#[test]
fn a_masked_irq_waits_for_its_mask_to_clear() {
    let program = format!("{HANDLER} | {TIMER_IRQ} | WAIT 200 | ldb out | andcc #$ef | lda out");
    let r = finish(&program).registers();
    assert_eq!((r.b, r.a), (0, 1));
}

#[test]
fn firq_comes_from_a_button_and_saves_three_bytes() {
    let mut console = finish(&format!("{HANDLER} | andcc #$bf"));
    console.set_controller(
        0,
        Controller {
            buttons: 8,
            ..Controller::default()
        },
    );
    let entry = entry_to(&mut console, 0xCBF5);
    assert_eq!((entry.cycles, entry.registers.s), (10, 0xCBEA - 3));
    assert_eq!(entry.registers.cc & 0xD0, 0x50);
}

#[test]
fn sync_wakes_on_a_masked_interrupt_without_taking_it() {
    let before = finish(&format!("{HANDLER} | {TIMER_IRQ}")).cycle();
    let console = finish(&format!("{HANDLER} | {TIMER_IRQ} | sync"));
    assert_eq!((console.cycle() - before, console.peek(OUT)), (103, 0));
}

#[test]
fn cwai_saves_once_and_waits() {
    let console = finish(&format!("{HANDLER} | {TIMER_IRQ} | ldy #1234 | cwai #$ef"));
    assert_eq!(
        (console.peek(OUT), console.peek16(OUT + 1)),
        (1, 0xCBEA - 12)
    );
    assert_eq!(
        (console.registers().y, console.registers().s),
        (1234, 0xCBEA)
    );
}

#[test]
fn software_interrupts_work_without_a_bios() {
    assert_eq!(
        finish(&format!("{HANDLER} | swi | swi2 | swi3")).peek(OUT),
        3
    );
}

#[test]
fn code_runs_from_ram_and_may_change_itself() {
    let program = "ldd #$8607 | std out | POKE out+2,$39 | inc out+1 | jsr out";
    assert_eq!(finish(program).registers().a, 8);
}

#[test]
fn an_illegal_opcode_stops_the_run_until_a_reset() {
    let mut console = load(&image("nop | fcb $14"), Options::default());
    let fault = Err(Fault::IllegalOpcode {
        pc: 15,
        bank: 0,
        opcode: 0x14,
    });
    assert_eq!((console.run(100), console.run(100)), (fault, fault));
    console.reset();
    assert_eq!(console.step().unwrap().pc, 14);
}

//! Loops that only wait, whose idle passes are accounted for without being run.

use super::registers::{X, Y};
use super::{Bus, Core, Poll};

const BNE: u8 = 0x26;
const BEQ: u8 = 0x27;
const BPL: u8 = 0x2A;

/// If a BEQ leads straight back to a BITA or BITB: the page that it tests unless that is the
/// direct one, the address in the page, and the bytes in the loop.
#[inline(always)]
const fn polled<const OP: u8>(code: u64) -> Option<(Option<u8>, u8, u16)> {
    match (OP & !0x40, code.to_le_bytes()) {
        (0x95, [_, low, BEQ, 0xFC, ..]) => Some((None, low, 4)),
        (0xB5, [_, high, low, BEQ, 0xFB, ..]) => Some((Some(high), low, 5)),
        _ => None,
    }
}

/// Whether an instruction may be part of a loop that can be skipped.
#[inline(always)]
pub const fn may_wait<const OP: u8>(code: u64) -> bool {
    let offset = (code >> 8) as i8;
    match OP {
        BNE => matches!(offset, -6 | -4 | -3),
        BPL => offset == -3,
        _ => polled::<OP>(code).is_some(),
    }
}

impl<B: Bus> Core<'_, B> {
    /// Before a BITA or BITB that a BEQ leads back to, skips the passes that would find nothing.
    #[inline(always)]
    pub(super) fn skip_polls<const OP: u8>(&mut self, code: u64) {
        let Some((high, low, bytes)) = polled::<OP>(code) else {
            return;
        };
        let address = [high.unwrap_or(self.cpu.dp), low];
        let mask = if OP & 0x40 == 0 {
            self.cpu.a
        } else {
            self.cpu.b
        };
        // The test takes as many cycles as the loop has bytes, and reads on the last of them.
        let (pc, start, period) = (self.pc, self.now, u64::from(bytes) + 3);
        let passes = self.bus.skip_polls(Poll {
            address: u16::from_be_bytes(address),
            mask,
            start,
            first_read: start + u64::from(bytes) - 1,
            period,
            end: self.bus.free_until(pc, pc.wrapping_add(bytes - 2)),
        });
        self.idle(passes * period);
    }

    /// After a branch back over `bytes` bytes, skips all but the last pass of a loop that only
    /// counts a register down. That pass sets the flags.
    #[inline(always)]
    pub(super) fn skip_countdown<const OP: u8>(&mut self, bytes: u16) {
        if B::ONLY_USUAL || !matches!(OP, BNE | BPL) || bytes > 6 {
            return;
        }
        let end = self
            .bus
            .free_until(self.pc, self.pc.wrapping_add(bytes).wrapping_sub(2));
        // The last pass must start before the end, and its first instruction set the flags.
        let room = end.saturating_sub(self.now + 8);
        let mut take = |count: u16, period: u64| {
            let passes = u64::from(count.saturating_sub(1)).min(room / period);
            self.now += passes * period;
            passes as u16
        };
        let cpu = &mut *self.cpu;
        match (bytes, self.bus.code(self.pc).to_le_bytes()) {
            // DECA and DECB
            (3, [0x4A, ..]) if OP == BNE || cpu.a < 0x80 => cpu.a -= take(cpu.a.into(), 5) as u8,
            (3, [0x5A, ..]) if OP == BNE || cpu.b < 0x80 => cpu.b -= take(cpu.b.into(), 5) as u8,
            _ if OP != BNE => {}
            // LEAX -1,X and LEAY -1,Y
            (4, [0x30, 0x1F, ..]) => cpu.index[X] -= take(cpu.index[X], 8),
            (4, [0x31, 0x3F, ..]) => cpu.index[Y] -= take(cpu.index[Y], 8),
            // LDA #, NOP and DECB, which takes the beam back between rows of the BIOS's text
            (6, [0x86, _, 0x12, 0x5A, ..]) => cpu.b -= take(cpu.b.into(), 9) as u8,
            _ => {}
        }
    }
}

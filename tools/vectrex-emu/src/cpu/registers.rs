//! The 6809's registers, with the condition codes kept apart so that they are cheap to set.

pub const ENTIRE: u8 = 0x80;
pub const FIRQ_MASK: u8 = 0x40;
pub const IRQ_MASK: u8 = 0x10;

/// Places in [`Cpu::index`], in the order that an indexed postbyte numbers them.
pub const X: usize = 0;
pub const Y: usize = 1;
pub const U: usize = 2;
pub const S: usize = 3;

/// The registers of the 6809.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs)]
pub struct Registers {
    pub a: u8,
    pub b: u8,
    pub dp: u8,
    pub cc: u8,
    pub x: u16,
    pub y: u16,
    pub u: u16,
    pub s: u16,
    pub pc: u16,
}

/// The instruction in which the CPU is waiting for an interrupt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sleep {
    Sync,
    Cwai,
}

/// A and B lie apart, as a host is slow to load two bytes at once that it stored one by one.
#[derive(Clone, Default)]
#[repr(C)]
pub struct Cpu {
    /// The number of the next bus cycle.
    pub now: u64,
    pub pc: u16,
    pub sleep: Option<Sleep>,
    pub(super) a: u8,
    pub(super) dp: u8,
    pub(super) b: u8,
    pub(super) index: [u16; 4],
    /// N is the sign of this, and Z is set when its low 16 bits are clear.
    pub(super) result: i32,
    pub(super) overflow: bool,
    pub(super) carry: bool,
    pub(super) half_carry: bool,
    /// The E, F and I bits.
    pub(super) control: u8,
}

impl Cpu {
    pub fn registers(&self) -> Registers {
        let [x, y, u, s] = self.index;
        Registers {
            a: self.a,
            b: self.b,
            dp: self.dp,
            cc: self.cc(),
            x,
            y,
            u,
            s,
            pc: self.pc,
        }
    }

    pub fn set_registers(&mut self, r: Registers) {
        (self.a, self.b, self.dp, self.pc) = (r.a, r.b, r.dp, r.pc);
        self.index = [r.x, r.y, r.u, r.s];
        self.set_cc(r.cc);
    }

    #[inline(always)]
    pub fn stack_pointer(&self) -> u16 {
        self.index[S]
    }

    #[inline(always)]
    pub fn direct_page(&self) -> u8 {
        self.dp
    }

    #[inline(always)]
    pub fn masks_irq(&self) -> bool {
        self.control & IRQ_MASK != 0
    }

    pub fn reset(&mut self, pc: u16) {
        (self.pc, self.dp, self.sleep) = (pc, 0, None);
        self.control |= IRQ_MASK | FIRQ_MASK;
    }

    #[inline(always)]
    pub(super) fn d(&self) -> u16 {
        u16::from_be_bytes([self.a, self.b])
    }

    #[inline(always)]
    pub(super) fn set_d(&mut self, value: u16) {
        [self.a, self.b] = value.to_be_bytes();
    }

    #[inline(always)]
    pub(super) fn negative(&self) -> bool {
        self.result < 0
    }

    #[inline(always)]
    pub(super) fn zero(&self) -> bool {
        self.result as u16 == 0
    }

    /// Sets Z from a value and leaves N.
    #[inline(always)]
    pub(super) fn set_zero_from(&mut self, value: u16) {
        self.result = self.result & i32::MIN | i32::from(value);
    }

    pub(super) fn cc(&self) -> u8 {
        self.control
            | u8::from(self.half_carry) << 5
            | u8::from(self.negative()) << 3
            | u8::from(self.zero()) << 2
            | u8::from(self.overflow) << 1
            | u8::from(self.carry)
    }

    pub(super) fn set_cc(&mut self, cc: u8) {
        self.control = cc & (ENTIRE | FIRQ_MASK | IRQ_MASK);
        self.half_carry = cc & 0x20 != 0;
        self.result = i32::from(cc & 8 != 0) << 31 | i32::from(cc & 4 == 0);
        self.overflow = cc & 2 != 0;
        self.carry = cc & 1 != 0;
    }
}

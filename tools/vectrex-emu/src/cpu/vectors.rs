//! Checks the CPU against the public single-step vectors of `neetandev/m6809`.

use super::kinds::StackUse;
use super::{Access, Bus, Core, Cpu, Operand, Registers, addressing, each_opcode, is_usual};
use std::{collections::HashMap, fs, io::Read, path::PathBuf};

#[derive(Default)]
struct Recorder {
    memory: HashMap<u16, u8>,
    /// Cycle, address, value, and whether it was a write.
    accesses: Vec<(u64, u16, u8, bool)>,
    undocumented: bool,
    illegal: bool,
}

impl Recorder {
    fn byte(&self, address: u16) -> u8 {
        self.memory.get(&address).copied().unwrap_or(0)
    }
}

impl Bus for Recorder {
    fn code(&self, pc: u16) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|i| {
            self.byte(pc.wrapping_add(i as u16))
        }))
    }
    fn read(&mut self, address: u16, now: u64, _: Access) -> u8 {
        self.accesses
            .push((now, address, self.byte(address), false));
        self.byte(address)
    }
    fn write(&mut self, address: u16, value: u8, now: u64) {
        self.accesses.push((now, address, value, true));
        self.memory.insert(address, value);
    }
    fn undocumented(&mut self, _: u16, _: u64) {
        self.undocumented = true;
    }
    fn illegal(&mut self, _: u16) {
        self.illegal = true;
    }
}

/// The tagged chunks in a run of bytes.
fn chunks(mut bytes: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || {
        let (head, rest) = bytes.split_at_checked(8)?;
        let length = u32::from_le_bytes(head[4..].try_into().unwrap());
        let (payload, rest) = rest.split_at(length as usize);
        bytes = rest;
        Some((&head[..4], payload))
    })
}

fn chunk<'a>(bytes: &'a [u8], tag: &[u8]) -> &'a [u8] {
    chunks(bytes).find(|chunk| chunk.0 == tag).unwrap().1
}

fn word(bytes: &[u8]) -> u16 {
    u16::from_le_bytes([bytes[0], bytes[1]])
}

/// Applies a state chunk's registers to `values`, and returns them with its memory.
fn state(bytes: &[u8], values: &mut [u16; 9]) -> (Registers, HashMap<u16, u8>) {
    let registers = chunk(bytes, b"REGS");
    let present = (0..9).filter(|bit| word(registers) >> bit & 1 != 0);
    for (bit, value) in present.zip(registers[2..].chunks(2)) {
        values[bit] = word(value);
    }
    let [pc, s, u, x, y, ..] = *values;
    let [.., dp, a, b, cc] = values.map(|value| value as u8);
    let memory = chunk(bytes, b"RAM ")[4..]
        .chunks(5)
        .map(|cell| (word(cell), cell[4]));
    (
        Registers {
            a,
            b,
            dp,
            cc,
            x,
            y,
            u,
            s,
            pc,
        },
        memory.collect(),
    )
}

/// Runs one case, and returns the bus that it ran on.
fn check(case: &[u8]) -> Recorder {
    let name = format!("{:02X?}", &chunk(case, b"BYTS")[4..]);
    let mut values = [0; 9];
    let (before, memory) = state(chunk(case, b"INIT"), &mut values);
    let (after, final_memory) = state(chunk(case, b"FINA"), &mut values);
    let mut cpu = Cpu::default();
    cpu.set_registers(before);
    let mut core = Core::new(
        &mut cpu,
        Recorder {
            memory,
            ..Recorder::default()
        },
    );
    let code = core.bus.code(before.pc);
    macro_rules! execute {
        ($($opcode:literal)*) => {
            match code as u8 {
                $($opcode => {
                    let stack = core.cpu.stack_use::<$opcode>(code);
                    core.execute::<$opcode>(code);
                    (is_usual::<$opcode>(code), stack)
                })*
            }
        };
    }
    let (usual, stack) = each_opcode!(execute);
    let bus = core.finish();
    if usual {
        let operand = stack.map_or(Operand::of(code as u8), |stack| stack.operand);
        let count = |write| {
            bus.accesses
                .iter()
                .filter(|access| access.3 == write)
                .count() as u16
        };
        let expected = [operand.reads, operand.writes].map(|does| operand.bytes * u16::from(does));
        assert_eq!([count(false), count(true)], expected, "{name}: its operand");
        let addresses = bus.accesses.iter().map(|access| access.1);
        let is_stacked = |stack: StackUse| {
            addresses
                .clone()
                .all(|at| at.wrapping_sub(stack.first) < operand.bytes)
        };
        assert!(stack.is_none_or(is_stacked), "{name}: its stack");
        assert!(!bus.undocumented && !bus.illegal, "{name} is not usual");
    }
    if bus.illegal {
        return bus;
    }

    assert_eq!(cpu.registers(), after, "{name} from {before:X?}");
    for (address, value) in final_memory {
        assert_eq!(bus.byte(address), value, "{name} at {address:04X}");
    }
    let cycles: Vec<_> = (0..)
        .zip(chunk(case, b"CYCL")[4..].chunks(8))
        .map(|(now, cycle)| (now, word(&cycle[1..]), cycle[3], cycle[5] == b'w'))
        .collect();
    assert_eq!(cpu.now, cycles.len() as u64, "{name}: cycles");
    for access in &bus.accesses {
        assert_eq!(*access, cycles[access.0 as usize], "{name}: bus cycle");
    }
    for write in cycles.iter().filter(|cycle| cycle.3) {
        assert!(bus.accesses.contains(write), "{name}: missed {write:?}");
    }
    bus
}

#[test]
#[ignore = "needs ../shared/data/m6809"]
fn single_step_vectors() {
    let beside_checkout = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/m6809");
    let folder = PathBuf::from(std::env::var("M6809_VECTORS").unwrap_or(beside_checkout.into()));
    let metadata = fs::read_to_string(folder.join("metadata.json")).expect("the vectors");
    let (mut opcodes, mut cases) = (0, 0);
    for line in metadata
        .lines()
        .filter(|line| line.contains("mnemonic") && !line.contains("skipped"))
    {
        let opcode = line.split('"').nth(1).unwrap();
        let documented = line.contains("\"normal\"");
        let file = fs::File::open(folder.join(format!("{opcode}.moo.gz"))).unwrap();
        let mut bytes = Vec::new();
        flate2::read::GzDecoder::new(file)
            .read_to_end(&mut bytes)
            .unwrap();
        for (_, case) in chunks(&bytes).filter(|chunk| chunk.0 == b"TEST") {
            let bus = check(&case[4..]);
            let post = chunk(&case[4..], b"BYTS")
                .get(4 + opcode.split(' ').count())
                .copied();
            let odd_operand =
                matches!(opcode, "1e" | "1f") || !post.is_none_or(addressing::is_documented);
            assert!(!(documented && bus.illegal), "{opcode} is refused");
            assert!(
                odd_operand || documented != (bus.undocumented || bus.illegal),
                "{opcode} is misreported"
            );
            cases += u32::from(documented);
        }
        opcodes += u32::from(documented);
    }
    println!("{cases} cases of {opcodes} documented opcodes pass");
    assert!(opcodes > 260);
}

//! Seeded random programs in the manner of real ones, for the fuzzer, the comparison with asm6809
//! and the benchmark.

use fastrand::Rng;

const PRELUDE: &str = r#"; A generated program.
PORT	equ	$d000
SCALE	equ	1.5
	org	$c880
count	rmb	1
where	rmb	2
store	macro			; value, address
	lda	#(\1)&$ff
	if	(\1)>100
	coma
	elsif	(\1)==0
	clrb
	endif
	sta	\2
	endm
wait	macro
9	bitb	<PORT+13
	beq	9b
	endm
entry	macro			; "name", number
\1_\2	fdb	\1_\2,\2
	fcc	"\1"
	endm
"#;

const ROUTINES_A_BANK: usize = 400;

struct Generator {
    rng: Rng,
    /// The routines that the current one may refer to.
    near: std::ops::Range<usize>,
}

impl Generator {
    fn pick(&mut self, words: &'static str) -> &'static str {
        let words: Vec<_> = words.split(' ').collect();
        words[self.rng.usize(..words.len())]
    }

    fn routine(&mut self) -> String {
        format!("routine_{}", self.rng.usize(self.near.clone()))
    }

    fn expression(&mut self, depth: u32) -> String {
        match self.rng.u32(..if depth == 0 { 4 } else { 10 }) {
            0 | 1 => self.rng.i32(0..200).to_string(),
            2 => self
                .pick("$1f %1010 @17 010 'A SCALE 2.5 PORT count (*)")
                .into(),
            3 => self.routine(),
            4 => format!("{}({})", self.pick("- ~ ! +"), self.expression(depth - 1)),
            5 => format!(
                "({} {} {})",
                self.expression(depth - 1),
                self.pick("/ % << >>"),
                self.rng.u32(1..9)
            ),
            6 => format!(
                "({} ? {} : 3)",
                self.expression(depth - 1),
                self.expression(0)
            ),
            _ => {
                let operator = self.pick("+ - * & | ^ < <= > >= == != && ||");
                format!(
                    "{} {operator} {}",
                    self.expression(depth - 1),
                    self.expression(0)
                )
            }
        }
    }

    fn masked(&mut self, mask: &str) -> String {
        match self.rng.u32(..4) {
            0 => format!("({})&{mask}", self.expression(2)),
            _ => self.rng.u8(..).to_string(),
        }
    }

    fn indexed(&mut self) -> String {
        let base = self.pick("x y u s");
        let operand = match self.rng.u32(..9) {
            0 => return [format!(",{base}+"), format!(",-{base}")][self.rng.usize(..2)].clone(),
            1 => format!(",{base}{}", self.pick(" ++")),
            2 => format!(",--{base}"),
            3 => format!("{},{base}", self.pick("a b d")),
            4 => format!("{},pcr", self.routine()),
            5 => format!("{}-{},{base}", self.routine(), self.routine()),
            6 => format!("{}{},{base}", self.pick("< >"), self.rng.i8(..)),
            _ => format!("{},{}", self.rng.i32(-140..140), self.pick("x y u s pc")),
        };
        if self.rng.u32(..5) == 0 {
            format!("[{operand}]")
        } else {
            operand
        }
    }

    fn memory(&mut self) -> String {
        match self.rng.u32(..5) {
            0 | 1 => self.indexed(),
            2 => self.routine(),
            _ => self
                .pick("count where+1 PORT+4 <count >PORT [where]")
                .into(),
        }
    }

    fn statement(&mut self) -> String {
        const BYTE: &str = "lda ldb adda addb suba subb cmpa cmpb anda andb ora orb eora eorb bita bitb adca adcb sbca sbcb";
        const WORD: &str = "ldd ldx ldy ldu lds addd subd cmpd cmpx cmpy cmpu cmps";
        const STORE: &str =
            "sta stb std stx sty stu sts jsr jmp clr inc dec tst neg com asl asr lsl lsr rol ror";
        let (operation, operand) = match self.rng.u32(..20) {
            0 | 1 => (self.pick(BYTE), format!("#{}", self.masked("$ff"))),
            2 => (self.pick(WORD), format!("#{}", self.masked("$ffff"))),
            3 | 4 => (self.pick(BYTE), self.memory()),
            5 => (self.pick(WORD), self.memory()),
            6..=8 => (self.pick(STORE), self.memory()),
            9 => (self.pick("leax leay leau leas"), self.indexed()),
            10 | 11 => (
                self.pick("clra incb nega comb lsra rolb asla tstb mul abx sex daa nop"),
                "".into(),
            ),
            12 => (
                self.pick("bne beq bra bcc blo bmi bge bhi bsr"),
                self.pick("1b 2f").into(),
            ),
            13 => (self.pick("lbne lbra lbsr lbvs"), self.routine()),
            14 => (
                self.pick("pshs puls pshu pulu"),
                self.pick("a d,x cc,dp,y b,pc").into(),
            ),
            15 => (self.pick("tfr exg"), self.pick("a,b x,u d,y a,dp").into()),
            16 => (
                self.pick("fcb fcs fcn fcv fci"),
                format!("{},\"Text 1\"", self.masked("$ff")),
            ),
            17 => (
                self.pick("fdb fqb"),
                format!("{},{}", self.routine(), self.masked("$ffff")),
            ),
            18 => (
                "store",
                format!("{},{}", self.rng.u8(..), self.pick("count PORT")),
            ),
            _ => ("wait", "".into()),
        };
        let comment = if self.rng.u32(..3) == 0 {
            "\t; what this line is for"
        } else {
            ""
        };
        format!("\t{operation}\t{operand}{comment}\n")
    }
}

/// A program of about `lines` lines. Long ones are put in banks of 32 KB.
pub fn program(seed: u64, lines: usize) -> String {
    let routines = lines.div_ceil(18);
    let mut generator = Generator {
        rng: Rng::with_seed(seed),
        near: 0..0,
    };
    let mut text = PRELUDE.to_string();
    for routine in 0..routines {
        let bank = routine - routine % ROUTINES_A_BANK;
        if routine == bank {
            text += &format!(
                "\torg\t0\n\tput\t{}\n\tnop\n",
                bank / ROUTINES_A_BANK * 0x8000
            );
        }
        generator.near = routine.saturating_sub(3).max(bank)
            ..routines.min(routine + 4).min(bank + ROUTINES_A_BANK);
        text += &format!("\n; Routine number {routine}.\nroutine_{routine}\n1");
        text.extend((0..12).map(|_| generator.statement()));
        text += "2\trts\n";
        text += &match generator.rng.u32(..6) {
            0 => format!("\tentry\t\"item\",{routine}\n"),
            1 => format!(
                "\t{}\n",
                generator.pick("align\t4 align\t3,$12 rmb\t2 fill\t1,3 rzb\t2")
            ),
            _ => format!("\tsetdp\t{}\n", generator.pick("$d0 $c8 0 -1")),
        };
        text += &format!("SIZE_{routine}\tequ\t*-routine_{routine}\n");
    }
    text
}

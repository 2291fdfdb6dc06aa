//! The idioms. Of the instructions that name the VIA, the shape gives the register; of the rest, it
//! leaves the operand open.

use super::*;

macro_rules! runs {
    ($([$($text:literal)+])*) => { &[$(idiom!($($text),+)),*] };
}

/// Those that saved most for their size in profiles of 14 programs, the best first. Most are steps
/// in drawing, by the BIOS or by code like it.
pub const RUNS: &[Idiom] = runs! {
    ["97 01" "4F" "97 00" "4C" "DD 00"] // sta clra sta inca std
    ["A6 r6" "97 0A" "A6 r0" "2A .."] // lda sta lda bpl
    ["CC .. .." "D5 0D" "27 .." "12" "97 0A"] // ldd bitb beq nop sta
    ["86 .." "12" "5A" "26 FA"] // lda nop decb bne
    ["EC oo" "97 01" "0F 00" "A6 r4" "30 oo" "0C 00" "D7 01" "97 0A" "0F 05"] // ldd sta clr lda leax inc stb sta clr
    ["D6 .." "2A .."] // ldb bpl
    ["97 0A" "12" "D5 0D" "27 .."] // sta nop bitb beq
    ["D7 .." "C5 .." "27 .."] // stb bitb beq
    ["9F 05" "37 06"] // stx pulu
    ["97 01" "0F 00" "30 oo" "12" "0C 00" "D7 01" "CC .. .."] // sta clr leax nop inc stb ldd
    ["CC .. .." "D7 0C" "97 0A" "CC .. .." "0F 01" "97 00" "D7 00" "D7 00" "C6 .." "D7 00"] // ldd stb sta ldd clr sta stb stb ldb stb
    ["0A 00" "CC .. .." "12" "0C 00" "D7 00" "97 00" "7D .. .." "0C 00" "B6 .. .." "97 01"] // dec ldd nop inc stb sta tst inc lda sta
    ["86 .." "97 00" "00 01" "86 .." "97 00" "8C .. .." "27 .."] // lda sta neg lda sta cmpx beq
    ["3D" "89 .." "D6 .." "2A .."] // mul adca ldb bpl
    ["97 00" "F6 .. .." "D7 01" "0A 00" "CC .. .." "12" "97 00" "0F 01" "D7 00" "97 00"] // sta ldb stb dec ldd nop sta clr stb sta
    ["86 .." "97 0C" "0F 0A" "0C 00" "D7 01" "0F 05" "35 06" "BD .. .."] // lda sta clr inc stb clr puls jsr
    ["97 0A" "D7 05" "CC .. .." "D5 0D" "27 .." "12" "97 0A" "B6 .. .." "4A" "2A .."] // sta stb ldd bitb beq nop sta lda deca bpl
    ["E7 oo" "AA oo" "C6 .." "81 .." "23 .."] // stb ora ldb cmpa bls
    ["97 .." "DC .."] // sta ldd
    ["37 06" "97 01" "4F" "97 00" "4C" "DD 00" "0F 05"] // pulu sta clra sta inca std clr
    ["4A" "26 FD"] // deca bne
    ["30 r8 .." "1F 30" "B3 .. .." "C0 .." "58" "21 .."] // leax tfr subd subb aslb brn
    ["CC .. .." "FE .. .." "97 00" "20 .."] // ldd ldu sta bra
    ["86 .." "1F 8B" "39"] // lda tfr rts
    ["D5 0D" "27 .."] // bitb beq
    ["0F 00" "30 oo" "0C 00" "D7 01" "B6 .. .." "C6 .." "97 0A" "0F 05" "F5 D0 0D" "27 .."] // clr leax inc stb lda ldb sta clr bitb beq
    ["97 01" "86 .." "97 0A" "4F" "97 00" "4C" "DD 00"] // sta lda sta clra sta inca std
    ["CC .. .." "D5 0D" "27 .." "12" "97 0A" "A6 r4" "2F .."] // ldd bitb beq nop sta lda ble
    ["D6 .." "2A .." "03 .." "50" "3D" "89 .." "D6 .." "2A .." "40" "39"] // ldb bpl com negb mul adca ldb bpl nega rts
    ["B6 .. .." "97 0A" "12" "D5 0D" "27 .." "B6 .. .." "0F 0A" "4D" "26 .."] // lda sta nop bitb beq lda clr tsta bne
    ["12" "12"] // nop nop
    ["AB r4" "A7 r0" "A6 oo" "8D .."] // adda sta lda bsr
    ["A0 r4" "A7 r0" "96 .." "2B .."] // suba sta lda bmi
    ["B7 .. .." "EC r4"] // sta ldd
    ["8E .. .." "9F 0C" "BE .. .." "1E 88" "12" "9F 04" "39"] // ldx stx ldx exg nop stx rts
    ["A6 r0" "8D .."] // lda bsr
    ["97 .." "DC .." "D7 .." "C5 .." "27 .." "96 .." "20 .."] // sta ldd stb bitb beq lda bra
    ["FC .. .." "DD 00" "CC .. .." "D7 01" "12" "97 00" "39"] // ldd std ldd stb nop sta rts
    ["9F 05" "37 06" "97 01" "4F" "97 00" "4C" "DD 00"] // stx pulu sta clra sta inca std
    ["97 01" "34 06" "86 .." "97 04" "0F 00" "20 .."] // sta pshs lda sta clr bra
    ["6F rB" "83 .. .." "2A .."] // clr subd bpl
    ["97 .." "DC .." "20 .."] // sta ldd bra
    ["A7 r4" "A6 r4" "8D .."] // sta lda bsr
    ["B6 .. .." "27 .."] // lda beq
    ["1F 98" "A4 E4" "A7 r0" "58" "26 .."] // tfr anda sta aslb bne
    ["9F 05" "A6 r0" "97 0A" "37 80"] // stx lda sta pulu
    ["21 .." "1E 88" "1E 88" "12" "12" "12" "30 oo" "26 .."] // brn exg exg nop nop nop leax bne
    ["97 01" "B7 .. .." "CC .. .." "97 00" "D7 00" "D7 00" "C6 .." "D7 00" "39"] // sta sta ldd sta stb stb ldb stb rts
    ["E6 r0" "27 .." "C0 .." "C1 .." "24 .." "58" "8E .. .." "AE r5" "27 .."] // ldb beq subb cmpb bcc aslb ldx ldx beq
    ["C6 .." "20 .."] // ldb bra
    ["5D" "2A .." "50" "28 .."] // tstb bpl negb bvc
    ["4D" "2A .."] // tsta bpl
    ["E6 r0" "E1 r6" "27 .."] // ldb cmpb beq
    ["E6 r0" "2B .."] // ldb bmi
    ["A6 r0" "2A .."] // lda bpl
    ["2A FD"] // bpl
    ["B6 .. .." "E6 oo" "3D" "50" "EB r4" "1F 98" "E6 oo" "31 oo" "7E .. .."] // lda ldb mul negb addb tfr ldb leay jmp
    ["E7 oo" "AA oo" "C6 .." "81 .." "23 .." "81 .." "23 .." "86 .." "20 .."] // stb ora ldb cmpa bls cmpa bls lda bra
    ["97 01" "0F 00" "34 06"] // sta clr pshs
    ["9F 05" "86 .." "97 0A"] // stx lda sta
    ["86 .." "97 00" "86 .." "97 00" "96 01" "D7 01" "C6 .." "D7 00" "C6 .." "D7 00"] // lda sta lda sta lda stb ldb stb ldb stb
    ["C6 .." "D5 0D" "27 .."] // ldb bitb beq
    ["86 .." "B7 D0 0A" "E6 r0" "2B .." "39"] // lda sta ldb bmi rts
    ["8E .. .." "9F 0C"] // ldx stx
    ["4A" "2A .."] // deca bpl
    ["5A" "26 FD"] // decb bne
    ["E6 r0" "2B .." "8E .. .." "AE r5" "37 06"] // ldb bmi ldx ldx pulu
    ["6A E4" "26 .."] // dec bne
    ["AD 9F .. .."] // jsr
    ["34 04" "A1 E0" "39"] // pshs cmpa rts
    ["C6 .." "D7 0A" "21 .." "12" "39"] // ldb stb brn nop rts
    ["0F 05" "6E r4"] // clr jmp
    ["81 .." "26 .."] // cmpa bne
    ["4D" "2A .." "40" "28 .."] // tsta bpl nega bvc
    ["37 06" "AB r0" "97 01" "4F" "97 00" "4C" "DD 00" "0F 05" "33 r4" "AD F8 .."] // pulu adda sta clra sta inca std clr leau jsr
    ["34 20" "34 36" "1F 41" "5F" "3A" "A6 oo" "AB r4" "28 .."] // pshs pshs tfr clrb abx lda adda bvc
    ["A7 r4" "A6 r0" "8D .."] // sta lda bsr
    ["A6 r0" "A7 r0" "2F .."] // lda sta ble
    ["3D" "89 .." "D6 .." "2A .." "40" "39"] // mul adca ldb bpl nega rts
    ["DD 00" "C6 .." "D7 00"] // std ldb stb
    ["96 09" "2A .."] // lda bpl
    ["37 06" "35 40" "AB r0"] // pulu puls adda
    ["BE .. .." "9F 04"] // ldx stx
    ["0C 00" "D7 01"] // inc stb
    ["C6 .." "D7 0C"] // ldb stb
    ["4A" "B7 .. .." "EC r4" "97 01"] // deca sta ldd sta
    ["B6 .. .." "26 .."] // lda bne
    ["5A" "26 .."] // decb bne
    ["C6 .." "BD .. .."] // ldb jsr
    ["B6 .. .." "97 04"] // lda sta
    ["85 .." "27 .."] // bita beq
    ["4A" "26 FD" "39"] // deca bne rts
    ["5A" "6D r0" "26 .."] // decb tst bne
    ["FF .. .." "8E .. .." "CC .. .." "0F 01" "97 0B" "8E .. .." "D7 00"] // stu ldx ldd clr sta ldx stb
    ["1F 98" "9A 01" "97 01" "86 .." "95 00" "26 .."] // tfr ora sta lda bita bne
    ["B7 .. .." "EC r4" "97 01" "0F 00" "30 oo" "12" "0C 00" "D7 01" "CC .. .."] // sta ldd sta clr leax nop inc stb ldd
    ["86 .." "DD 00" "86 .." "12" "12" "97 00" "39"] // lda std lda nop nop sta rts
    ["0A .." "26 .."] // dec bne
    ["37 06" "50" "97 01" "4F" "97 00" "4C" "DD 00" "0F 05"] // pulu negb sta clra sta inca std clr
    ["97 01" "0F 00" "30 oo" "12" "0C 00"] // sta clr leax nop inc
    ["0F 05" "21 .." "1E 88" "12" "12" "12" "5A" "26 .."] // clr brn exg nop nop nop decb bne
    ["D5 0D" "27 .." "4A" "26 FD"] // bitb beq deca bne
    ["E6 r4" "C4 .." "57" "57" "8E .. .." "30 r5"] // ldb andb asrb asrb ldx leax
    ["86 .." "97 04"] // lda sta
    ["86 .." "97 0A" "30 oo" "26 .."] // lda sta leax bne
    ["E6 oo" "F0 .. .." "F1 .. .." "10 25 .. .." "FC .. .."] // ldb subb cmpb lbcs ldd
    ["A6 oo" "84 .." "B1 .. .." "26 .."] // lda anda cmpa bne
    ["31 oo" "E6 r4" "C0 .." "27 .."] // leay ldb subb beq
    ["30 r8 .." "1F 30" "B3 .. .." "C0 .." "58" "21 .." "86 .." "12" "5A" "26 FA"] // leax tfr subd subb aslb brn lda nop decb bne
    ["CC .. .." "97 00" "D7 0C" "E6 oo" "D7 01"] // ldd sta stb ldb stb
    ["1C .." "35 36" "35 A0"] // andcc puls puls
    ["5C" "2A FD" "B6 .. .." "2B .." "86 .." "0C 00" "95 00" "27 .."] // incb bpl lda bmi lda inc bita beq
    ["10 8C .. .." "27 .." "C6 .." "BD .. .."] // cmpy beq ldb jsr
    ["30 oo" "0C 00" "D7 01" "97 0A" "0F 05"] // leax inc stb sta clr
    ["DD .." "96 .."] // std lda
    ["F6 .. .." "27 .."] // ldb beq
    ["31 oo" "AE oo" "8C .. .." "10 27 .. .." "C6 .." "D7 0C" "1E 88" "12" "6E r4"] // leay ldx cmpx lbeq ldb stb exg nop jmp
    ["A6 r4" "84 .."] // lda anda
    ["D5 0D" "27 .." "39"] // bitb beq rts
    ["F7 .. .." "6E 9F .. .."] // stb jmp
    ["E6 r4" "D7 01" "4F" "97 00"] // ldb stb clra sta
    ["5A" "2A FD" "39"] // decb bpl rts
    ["0A .." "A6 r0" "8D .."] // dec lda bsr
    ["44" "44"] // lsra lsra
    ["8E .. .." "5F" "85 .." "27 .."] // ldx clrb bita beq
    ["A1 oo" "22 .." "A1 r4" "2E .."] // cmpa bhi cmpa bgt
    ["8C .. .." "26 .."] // cmpx bne
    ["54" "54" "54"] // lsrb lsrb lsrb
    ["A6 E4"] // lda
    ["A0 r4" "A7 r0" "96 .." "2B .." "26 .."] // suba sta lda bmi bne
    ["6A oo"] // dec
    ["2A .." "39"] // bpl rts
    ["CC .. .." "97 01" "4F" "97 00" "4C" "DD 00" "0F 05" "E6 r4" "12" "D7 0A"] // ldd sta clra sta inca std clr ldb nop stb
    ["8E .. .." "9F 0C" "34 06" "AD 9F .. .."] // ldx stx pshs jsr
    ["44" "54" "81 .." "22 .."] // lsra lsrb cmpa bhi
    ["86 .." "97 0A" "F6 .. .." "5A" "26 FD"] // lda sta ldb decb bne
    ["86 .." "20 .."] // lda bra
    ["86 .." "97 0B" "7E .. .."] // lda sta jmp
    ["C6 .." "D7 01" "95 00" "27 .." "5F" "E7 oo" "20 .."] // ldb stb bita beq clrb stb bra
    ["97 00" "0F 01" "0A 00" "C6 .." "5C" "2A FD"] // sta clr dec ldb incb bpl
    ["35 06" "8E .. .." "9F 0C" "97 01" "4F" "97 00" "4C" "DD 00" "BE .. .." "9F 04"] // puls ldx stx sta clra sta inca std ldx stx
    ["35 B6"] // puls
    ["CC .. .." "20 .."] // ldd bra
    ["10 2B .. .."] // lbmi
    ["8E .. .." "BD .. .."] // ldx jsr
    ["7A .. .." "26 .."] // dec bne
    ["AF oo" "27 .." "BB .. .." "ED r4" "31 oo" "37 16"] // stx beq adda std leay pulu
    ["0F 03" "CC .. .." "97 00" "12" "96 01" "43" "A7 oo" "D7 00" "C6 .." "D7 03"] // clr ldd sta nop lda coma sta stb ldb stb
    ["ED r4" "FE .. .." "37 06"] // std ldu pulu
    ["EE r5" "34 40" "F6 .. .." "C4 .."] // ldu pshs ldb andb
    ["96 .." "27 .."] // lda beq
    ["B6 .. .." "26 .." "8D .."] // lda bne bsr
    ["C6 .." "3D"] // ldb mul
    ["E7 r6" "97 01"] // stb sta
    ["A6 r6" "39"] // lda rts
    ["33 oo" "11 83 .. .."] // leau cmpu
    ["B1 .. .." "2C .."] // cmpa bge
    ["A1 oo" "2D .." "A6 oo" "A0 r4" "28 .."] // cmpa blt lda suba bvc
    ["12" "12" "12"] // nop nop nop
    ["E6 oo" "EB E4" "EB E4" "E7 oo" "CE .. .."] // ldb addb addb stb ldu
    ["FD .. .." "EC oo"] // std ldd
    ["34 36" "8D .."] // pshs bsr
    ["10 25 .. .."] // lbcs
    ["5A" "26 FD" "0F 0A" "39"] // decb bne clr rts
    ["54" "F1 .. .." "26 .."] // lsrb cmpb bne
    ["95 0D" "27 .." "FC .. .." "DD 08" "7E .. .."] // bita beq ldd std jmp
    ["48" "48"] // asla asla
    ["11 A3 r4" "26 .." "32 oo" "EE E4" "5A" "26 .."] // cmpu bne leas ldu decb bne
    ["A6 r9 .. .."] // lda
    ["96 09" "81 .."] // lda cmpa
    ["12" "12" "30 oo" "26 .."] // nop nop leax bne
    ["26 .." "0D .."] // bne tst
    ["81 .." "23 .."] // cmpa bls
    ["CC .. .." "BD .. .."] // ldd jsr
    ["D7 04" "EC r1" "97 01" "0F 00" "34 06"] // stb ldd sta clr pshs
    ["8E .. .." "A6 oo" "A7 oo" "86 .." "97 01" "CC .. .." "97 00" "12" "D7 00"] // ldx lda sta lda sta ldd sta nop stb
    ["3A" "EC r4" "AB r4" "29 .." "EB oo" "29 .." "ED r4" "A6 oo" "10 2B .. .." "E6 oo"] // abx ldd adda bvs addb bvs std lda lbmi ldb
    ["97 01" "86 .." "97 0A" "4F" "97 00" "4C" "DD 00" "0F 05" "6E r4"] // sta lda sta clra sta inca std clr jmp
    ["86 .." "B7 .. .."] // lda sta
    ["BE .. .." "12" "9F 04" "B6 .. .." "97 04"] // ldx nop stx lda sta
    ["37 06" "35 40" "AB r0" "97 01" "4F" "97 00" "4C" "DD 00"] // pulu puls adda sta clra sta inca std
    ["84 .." "81 .." "26 .."] // anda cmpa bne
    ["81 .." "27 .."] // cmpa beq
    ["8E .. .." "F6 .. .." "58" "EE r5" "34 40" "CE .. .." "10 8E .. .." "34 60" "F6 .. .."] // ldx ldb aslb ldu pshs ldu ldy pshs ldb
    ["B6 .. .." "81 .." "26 .."] // lda cmpa bne
    ["BB .. .." "7F .. .." "AB r5" "81 .." "2E .."] // adda clr adda cmpa bgt
    ["34 10" "96 .." "8D .."] // pshs lda bsr
    ["A6 oo" "97 04" "81 .." "86 .." "24 .." "86 .." "A7 E4" "C6 .."] // lda sta cmpa lda bcc lda sta ldb
    ["C6 .." "DD 00" "C6 .." "D7 00" "F6 .. .."] // ldb std ldb stb ldb
    ["97 .." "0F .."] // sta clr
    ["43" "AA oo" "43" "A7 oo" "34 02" "C6 .."] // coma ora coma sta pshs ldb
    ["1F 02"] // tfr
    ["E6 r0" "2B .." "4F" "1F 01" "37 06"] // ldb bmi clra tfr pulu
    ["6A oo" "27 .." "E6 oo" "EB oo" "E7 oo" "54" "54" "C4 .." "BE .. .."] // dec beq ldb addb stb lsrb lsrb andb ldx
    ["FC .. .." "BD .. .."] // ldd jsr
    ["A6 r0" "26 .."] // lda bne
    ["EC oo" "BD .. .."] // ldd jsr
    ["9F 05" "37 06" "97 01" "4F" "97 00" "4C" "DD 00" "9F 05" "86 .." "97 0A"] // stx pulu sta clra sta inca std stx lda sta
    ["86 .." "97 0C"] // lda sta
    ["C5 .." "26 .."] // bitb bne
};

/// Each opcode before a colon, with each of the endings after it.
macro_rules! lone {
    (@each [$($done:expr,)*]) => { &[$(idiom!($done)),*] };
    (@each [$($done:expr,)*] []: $endings:tt $($rest:tt)*) => { lone!(@each [$($done,)*] $($rest)*) };
    (@each [$($done:expr,)*] [$opcode:literal $($more:literal)*]: [$($ending:literal)*] $($rest:tt)*) => {
        lone!(@each [$($done,)* $(concat!($opcode, " ", $ending),)*] [$($more)*]: [$($ending)*] $($rest)*)
    };
    ($($rows:tt)*) => { lone!(@each [] $($rows)*) };
}

/// Single instructions that would otherwise spend most of their time on being decoded.
pub const LONE: &[Idiom] = lone! {
    // The common indexed modes of loads, stores, sums, comparisons and LEA
    ["A6" "E6" "EC" "AE" "EE" "A7" "E7" "ED" "AF" "AB" "EB" "A0" "A1" "E1" "E3" "6F" "6D" "30" "31" "33"]:
        ["oo" "r4" "r0" "r1" "r5" "r6" "r8 .."]
    // The VIA: STA and STB, CLR, INC and DEC, STD, BITA and LDA, BITB, and STA extended
    ["97" "D7"]: ["00" "01" "04" "05" "0A" "0B" "0C"]
    ["0F"]: ["00" "01" "05" "0A"]
    ["0C" "0A"]: ["00"]
    ["DD"]: ["00" "04"]
    ["95" "96"]: ["00" "01" "0D"]
    ["D5"]: ["0D"]
    ["B7"]: ["D0 04" "D0 0A"]
    // PSHS, PULS, PULU, TFR and EXG
    ["34"]: ["02" "04" "06" "08" "10" "16" "20" "36" "40"]
    ["35"]: ["02" "04" "06" "10" "20" "36" "40" "80" "82" "86" "88" "90" "96"]
    ["37"]: ["06"]
    ["1F"]: ["01" "10" "30" "89" "98" "8B"]
    ["1E"]: ["11" "88" "89"]
    // LDY, CMPY, CMPD, LBNE, LBEQ and CMPU
    ["10"]: ["8E .. .." "8C .. .." "83 .. .." "26 .. .." "27 .. .."]
    ["11"]: ["83 .. .."]
};

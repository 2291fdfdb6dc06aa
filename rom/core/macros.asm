; Macros that every module may use.

NOP_OPCODE      equ $12

; Stops the build unless the condition holds. The second argument, quoted, names the fault.
ASSERT  macro
        rmb     (\1) ? 0 : assertion_failed_\2
        endm

; Spends exactly \1 cycles (0, or from 2 up). Changes no register and no flag.
; asm6809 nests files and macros only eight deep, so this one does not recurse.
DELAY   macro
delay_left set  (\1)-3*((\1)&1)
        if      (\1)&1
        brn     *
        endif
        if      delay_left >= 24
        exg     a,a
        exg     a,a
delay_left set  delay_left-16
        endif
        if      delay_left >= 16
        exg     a,a
delay_left set  delay_left-8
        endif
        if      delay_left >= 8
        exg     a,a
delay_left set  delay_left-8
        endif
        rzb     delay_left>>1,NOP_OPCODE
        endm

; Waits for the running ramp to end. Destroys B.
WAIT_RAMP macro
        ldb     #FLAG_RAMP
9990    bitb    <VIA_FLAGS
        beq     9990B
        endm

; Starts one ramp at the speeds in A (y) and B (x), for as long as timer 1's latch says.
; 27 cycles; the first VIA write is on the fourth. Leaves A = MUX_CLOSED.
RAMP_D  macro
        sta     <VIA_DAC
        clra
        sta     <VIA_PORT_B
        inca
        sta     >VIA_PORT_B             ; the long form holds the sample for 7 cycles
        stb     <VIA_DAC
        clr     <VIA_T1_HIGH
        endm

; Starts one ramp at the constant speeds \1 (y) and \2 (x).
; 25 cycles; the first VIA write is on the seventh. Leaves A = MUX_CLOSED.
RAMP    macro
        ldd     #(MUX_Y<<8)|((\1)&$FF)
        std     <VIA_PORT_B
        ldd     #(MUX_CLOSED<<8)|((\2)&$FF)
        sta     <VIA_PORT_B
        stb     <VIA_DAC
        clr     <VIA_T1_HIGH
        endm

; Recharges the zero reference. The beam must be dark. 24 cycles; destroys D.
; The capacitor is charged to zero_trim and then drained for 6 cycles, which leaves
; a fraction of one DAC step: a whole step would be far too coarse a correction.
REFRESH_REFERENCE macro
        ldd     reference_write
        std     <VIA_PORT_B
        ldd     #MUX_CLOSED<<8
        stb     <VIA_DAC
        nop
        sta     <VIA_PORT_B
        endm

; Bank switching. Port B's bit 6 is the cartridge's top address line: left as an input
; it floats high, and as an output it is low. docs/banks.md has the rules.
;
; The bank changes under this code, so it and its callers have one address in both.

DDR_B_RELEASED  equ $9F
DDR_B_BANK_LINE equ $40

; A save chip takes a stay in the low bank for a reset, and within 2 ms of the line's rise
; pulls it low again to answer. This many passes of wire_pause outlast that.
BANK_SETTLING   equ 490

; Changes to the other bank. vecx takes only these six writes, in this order.
; In: the beam is at rest. Destroys D and X. 4,000 cycles.
switch_bank
        lda     <VIA_DDR_B
        eora    #DDR_B_BANK_LINE
        ldb     #$FF
        std     <VIA_DDR_B              ; and VIA_DDR_A
        ldd     #MUX_CLOSED<<8
        sta     <VIA_PORT_B
        stb     <VIA_DAC
        lda     #ACR_DRAW
        sta     <VIA_ACR
        stb     <VIA_T1_LOW
        ldx     #BANK_SETTLING
        bra     wire_pause

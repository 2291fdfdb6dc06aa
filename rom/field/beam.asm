; Placing the beam in the field's own round, where every cycle counts.
;
; The round zeroes the beam as soon as an object is drawn, and its bookkeeping and changes
; of brightness then count towards the 53 cycles of zeroing.

; As place_beam, for a beam that ZERO_BEAM zeroed 22 cycles or more before the call.
; In: A = y, B = x. Destroys A and X.
aim_beam
        sta     <VIA_DAC
        clra
        sta     <VIA_PORT_B
        ldx     #PCR_RELEASE<<8         ; the low byte clears no flag
        inca
        sta     <VIA_PORT_B
        stx     <VIA_PCR
        stb     <VIA_DAC
        ldx     place_timer
        DELAY   6
        stx     <VIA_T1_LOW             ; 22 cycles after the release
        rts

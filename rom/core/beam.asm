; Placing the beam and setting its brightness. docs/beam-rules.md has the timing rules.
;
; One unit of the field is one DAC step for the length of place_timer's ramp.
; Positions are signed bytes with y upward, passed as A = y and B = x.

BRIGHT_STARS    equ $44
BRIGHT_TEXT     equ $50
BRIGHT_ENEMIES  equ $58
BRIGHT_PLAYER   equ $70
BRIGHT_DANGER   equ $7F

; The longest place_timer that calibration may choose. Counted waits rely on it.
PLACE_TIMER_MAX equ 126

; Zeroes the beam and sends it, dark, towards a position. It returns 5 cycles into
; the ramp: the caller has 110 cycles for free, and must leave the VIA alone until
; the ramp ends. The draw_ routines wait for that themselves.
; In: A = y, B = x; the beam is dark. Destroys D and X. 95 cycles with the call.
place_beam
        ldx     #PCR_ZERO<<8            ; the low byte clears no flag
        stx     <VIA_PCR
        pshs    d
        REFRESH_REFERENCE
        ldb     ,s+
        clra
        std     <VIA_PORT_B
        ldd     #(MUX_CLOSED<<8)|PCR_RELEASE
        sta     <VIA_PORT_B
        stb     <VIA_PCR                ; held for 56 cycles
        ldb     ,s+
        stb     <VIA_DAC
        ldx     place_timer
        nop
        stx     <VIA_T1_LOW             ; 23 cycles after the release
        rts

; In: B = brightness, up to 127; the beam is dark and no ramp runs. Destroys A.
set_brightness
        lda     #MUX_Z
        std     <VIA_PORT_B
        lda     #MUX_CLOSED
        DELAY   4
        sta     <VIA_PORT_B             ; sampled for 10 cycles
        rts

; Starting, stopping and running the driver.

; Does a frame's work. The beam is dark and no ramp runs. Destroys D, X, U.
; The sound_think_ routines leave the VIA alone: a caller with short waits to fill may call them itself, in this order.
sound_update
        jsr     sound_think_effect
        bsr     sound_think_score
        jsr     sound_think_voice
        jmp     sound_write

; Silences everything and forgets every pointer into the bank.
; The beam is dark and no ramp runs. Destroys D and X.
sound_reset
        jsr     sound_pause
        ldx     #no_effect
        clra
        bsr     start_effect
        std     effect_period
        bra     start_silence

; Starts a tune, unless it is the one last asked for.
; In: X = a tune_, or 0 for silence. Destroys D and X.
play_tune
        cmpx    current_tune
        beq     2F
        leax    ,x
        bne     start_tune
start_silence
        ldx     #no_tune
start_tune
        stx     current_tune
        pshs    u
        leau    1,x
        ldx     #lead_part
1       ldd     #no_effect              ; a zero: the end of a phrase
        std     PART_PHRASE,x
        pulu    d
        std     PART_ORDER,x
        clra
        clrb
        sta     PART_PITCH,x
        std     PART_WAIT,x
        leax    PART_SIZE,x
        cmpx    #backing_part
        bls     1B
        lda     #BUSY_PHASES*PART_SIZE
        std     tick_phase
        std     voice_period
        puls    u
2       rts

; Starts an effect, unless one of higher priority is playing.
; In: X = an sfx_. Destroys D. 39 cycles with the call.
play_effect
        lda     ,x
        cmpa    effect_priority
        blo     1F
start_effect
        clrb
        std     effect_priority
        stx     effect_cursor
1       rts

no_effect
        fcb     0,0

no_tune fcb     (BUSY_PHASES-1)*PART_SIZE
        fdb     1F,1F,1F
1       fcb     0,2
        fdb     -2
        fcb     0,CODE_REST<<3,0

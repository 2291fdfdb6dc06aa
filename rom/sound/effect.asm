; Stepping through an effect, a drum or a chord.
;
; A step is a byte of STEP_ bits and a pitch or a noise period. A pitch with its top bit
; set counts from the backing's note. A zero ends the steps.

; Works out effect_control and effect_period. Destroys D and X.
sound_think_effect
        lda     effect_control
        suba    #STEP_FRAME
        bcc     3F
        ldx     effect_cursor
        ldd     1,x
        tsta
        beq     4F
        leax    2,x
        stx     effect_cursor
        bita    #STEP_NOISE
        bne     2F
        tstb
        bpl     1F
        addb    backing_part+PART_PITCH
1       lslb
        ldx     #pitch_periods
        abx
        ldb     ,x
        stb     effect_period
        ldb     1,x
2       stb     effect_period+1
3       sta     effect_control
        rts
4       sta     effect_priority
        bra     3B

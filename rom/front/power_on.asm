; What happens once, after power-on or reset. RAM holds anything.

FLAG_SHIFT      equ $04         ; of VIA_FLAGS: the shift register has sent its byte

power_on
        ldx     #RAM_START
1       clr     ,x+
        cmpx    #stage_ram
        blo     1B
        inc     random_state
        lda     #MUX_REFERENCE
        sta     reference_write

        clra                            ; a dark byte, timed: vecx sends it in 8 cycles
        sta     <VIA_SHIFT
        DELAY   8
        lda     <VIA_FLAGS              ; 12 cycles later; a console needs 16
        anda    #FLAG_SHIFT
        sta     fast_shifter

        ldd     #(120<<8)|7
        sta     place_timer
        stb     small_timer
        ldd     #(18<<8)|38
        std     medium_timer
        jsr     start_frame
        jsr     sound_reset
        lda     #STAGE_TITLE
        jmp     goto_stage

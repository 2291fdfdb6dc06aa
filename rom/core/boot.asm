; The cartridge header, and the start after power-on or reset.

        fcc     "g GCE 2027",$80
        fdb     header_tune
        fcb     -8,80,32,-56            ; height, width, y, x
        fcc     "BEAMLANCE",$80
        fcb     0

boot    lds     #STACK_TOP
        lda     #VIA_PAGE
        tfr     a,dp
        ldx     #RAM_START
1       clr     ,x+
        cmpx    #stage_ram
        blo     1B
        inc     random_state
        lda     #MUX_REFERENCE
        sta     reference_write
        ldd     #(120<<8)|7
        sta     place_timer
        stb     small_timer
        ldd     #(18<<8)|38
        std     medium_timer
        jsr     start_frame
        jsr     sound_reset
        lda     #STAGE_TITLE
        jmp     goto_stage

; One silent note in the BIOS's music format, so that its title screen ends early.
header_tune
        fdb     1F,1F
        fcb     0,1,0,$80
1       rzb     16

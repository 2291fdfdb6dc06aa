; The pause, which has a frame loop of its own.

; Holds the game until button 3 is pressed again. Nothing moves, so nothing is tested.
; Destroys D, X, Y, U.
pause   jsr     sound_pause
1       ldx     #paused_text
        jsr     draw_banner
        ZERO_BEAM
        DELAY   10
        jsr     aim_at_the_score
        jsr     draw_score
        jsr     end_quiet_frame
        lda     controls_new
        bita    #BUTTON_3
        beq     1B
        rts

paused_text
        fcn     "PAUSED"

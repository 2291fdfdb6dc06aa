; The attract mode's game: the strongest ship, which nothing harms, in the busiest level.

; demo_clock counts rounds. The ship stays aside while the whole formation comes in, and then sweeps.
DEMO_START      equ 128
DEMO_WAIT       equ 4           ; in 256 rounds
DEMO_LENGTH     equ 8

; Out: U = the level to play. Destroys D.
start_demo
        ldd     #(WEAPON_SHOT4<<8)|1
        std     weapon                  ; and autofire
        ldd     #(MAX_VOLLEYS_MOST<<8)|SHOT_SPEED_LEAST
        std     max_volleys
        ldd     #(SHIP_SPEED_LEAST<<8)|SCOOPY_LEFT|SCOOPY_RIGHT
        std     ship_speed
        ldd     #DEMO_START
        std     demo_clock
        ldd     #((DEMO_WAIT<<8)-DEMO_START)*FULL_PACE ; nor does anything dive until then
        std     dive_clock
        ldu     #level_demo
        rts

; Works the controls, or ends the demo if the player does. Out: A = controls_new. Destroys B.
play_demo
        ldb     controls_held
        bne     2F
        ldd     demo_clock
        addd    #1
        std     demo_clock
        cmpa    #DEMO_LENGTH
        bhs     2F
        cmpa    #DEMO_WAIT
        blo     1F
        addb    #QUARTER_TURN
        bpl     1F
        ldb     #BUTTON_4|STICK_LEFT
        bra     3F
1       ldb     #BUTTON_4|STICK_RIGHT
3       stb     controls_held
        clra
        sta     controls_new
        rts
2       jsr     end_level
        clra
        rts

; Choosing who dives and who fires. Each clock runs down at the difficulty's pace.
; When one has run out, a record a round is asked until one can attack.

MOST_DIVING     equ 6           ; the frame budget allows for no more
FIRE_LINE       equ -40         ; nothing fires from lower down: it could not be dodged
CROWD           equ 17          ; enemies
CROWD_ATTACKS   equ 12          ; shots and fliers together
STRAGGLERS      equ 3           ; so few dive twice as often, and the wave does not drag on
FULL_PACE       equ 16          ; an attack_pace of 100%
WING_CLOCK      equ 6*FULL_PACE ; between the divers of one wing

; Starts at most one shot or dive. Destroys D, X, Y, U.
launch_attacks
        lda     dying_time
        ora     bomb_time
        bne     2F
        ldx     level_record
        ldd     fire_clock
        bmi     try_fire
        subb    attack_pace
        sbca    #0
        std     fire_clock
try_dive
        ldd     dive_clock
        bmi     1F
        subb    attack_pace
        sbca    #0
        std     dive_clock
2       rts
1       lda     LEVEL_DIVE_ROUNDS,x
        beq     2B
        lda     flying_count
        cmpa    #MOST_DIVING
        bhs     2B
        bsr     check_crowd
        bhs     2B
        bsr     next_attacker
        bne     2B
        ldu     ENEMY_BEHAVIOUR,y
        cmpu    #in_formation
        bne     2B

        ldd     #WING_CLOCK
        dec     wing_left
        bpl     1F
        lda     LEVEL_WINGMEN,x
        sta     wing_left
        lda     LEVEL_DIVE_ROUNDS,x
        ldb     enemies_left
        cmpb    #STRAGGLERS
        bhi     3F
        lsra
3       bsr     wind_clock
1       std     dive_clock
        clra
        ldb     ENEMY_X,y               ; a dive is written for the left half
        bmi     1F
        inca
1       sta     ENEMY_MIRROR,y
        lda     #HEADING_DOWN
        sta     ENEMY_HEADING,y
        ldx     ENEMY_KIND,y
        ldb     KIND_DIVE,x
        jsr     find_path
        jsr     take_off
        clr     time_to_spare           ; a star pays for this
        ldx     #sfx_dive
        jmp     play_effect

; A shot is due. If none can be fired, a dive gets the round. In: X = level_record.
try_fire
        lda     free_shots
        beq     try_dive
        bsr     check_crowd
        bhs     try_dive
        lda     LEVEL_FIRE_ROUNDS,x
        beq     try_dive
        bsr     next_attacker
        bne     try_dive
        lda     ENEMY_Y,y
        cmpa    #FIRE_LINE
        blt     try_dive
        lda     LEVEL_FIRE_ROUNDS,x
        bsr     wind_clock
        std     fire_clock
        ldx     ENEMY_KIND,y
        ldd     ENEMY_Y,y
        jmp     [KIND_FIRE,x]

; A crowded field has a limit on its attacks, which bounds the work of the worst frame.
; Out: C is set if one more may start. Destroys A.
check_crowd
        lda     enemies_left
        cmpa    #CROWD
        blo     1F
        lda     flying_count
        adda    #SHOT_SLOTS
        suba    free_shots
        cmpa    #CROWD_ATTACKS
1       rts

; Out: Y = the next record; Z is set if it holds a normal enemy. Destroys A.
next_attacker
        ldy     attacker
        leay    ENEMY_SIZE,y
        cmpy    enemies_end
        blo     1F
        ldy     #enemies
1       sty     attacker
        lda     ENEMY_CLASS,y
        rts

; In: A = rounds. Out: D = a clock that lasts about so long, give or take a few.
wind_clock
        ldb     #FULL_PACE
        mul
        eorb    round_count
        rts

; What falls through a level besides its squads: rocks, which no shot can touch, and gifts.

ROCK_MASK       equ %111        ; one rock record is looked at every 8 rounds
GIFT_MASK       equ %111111

; Sends a rock or a gift, when one is due. Destroys D, X, Y.
send_weather
        ldb     round_count
        bitb    #ROCK_MASK
        bne     2F
        bitb    #GIFT_MASK
        bne     send_rock
        lda     level_flags
        bita    #LEVEL_RAINS_GIFTS
        beq     2F
        jsr     find_free_drop
        bne     2F
        jsr     random
        asrb
        lda     #FIELD_TOP
        jmp     drop_pickup
2       rts

; The rocks have the records after the bugs'. One rock in four starts above the ship.
send_rock
        ldx     level_record
        lda     LEVEL_ROCKS,x
        beq     2B
        ldb     rock_turn
        bne     1F
        ldb     LEVEL_ROCKS,x
1       decb
        stb     rock_turn
        addb    LEVEL_BUGS,x
        lda     #ENEMY_SIZE
        mul
        addd    #enemies
        tfr     d,y
        lda     ENEMY_CLASS,y
        cmpa    #CLASS_NONE
        bne     2B
        ldx     #kind_debris
        jsr     enlist
        ldd     #tumbling
        std     ENEMY_BEHAVIOUR,y
        jsr     random
        anda    #%110
        bne     1F
        ldb     ship_x
1       stb     ENEMY_X,y
        ldb     #FIELD_TOP
        stb     ENEMY_Y,y
        ldx     #rock_courses
        lsra
        lda     a,x
        sta     ENEMY_HEADING,y
        rts

; Offsets in a row of velocities: straight down, and a step to either side.
rock_courses
        fcb     2,0,2,4

; A rock's turn. It is freed as it leaves the field.
tumbling
        jsr     place_enemy
        ldx     velocities
        ldb     ENEMY_HEADING,y
        abx
        ldd     ENEMY_Y,y
        adda    ,x
        bvs     1F
        addb    1,x
        bvs     1F
        std     ENEMY_Y,y
        jmp     finish_upright
1       ldd     #free_record
        std     ENEMY_BEHAVIOUR,y
        lda     #CLASS_NONE
        sta     ENEMY_CLASS,y
        jmp     finish_upright

; Debris that holds still, as scenarios place it.
standing_debris
        jsr     place_enemy
        jmp     finish_upright

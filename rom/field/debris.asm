; What falls through a level besides its squads: rocks, which only the lance can touch, and gifts.

GIFT_MASK       equ %1111110    ; of round_count
ROCK_HAS_PAID   equ ENEMY_TIMER ; non-zero after a near miss

; Sends a bug, a gift or a rock, when one is due. Destroys D, X, Y.
send_weather
        lda     bugs_due
        lbne    send_bug
        ldb     round_count
        andb    #GIFT_MASK
        bne     send_rock
        lda     level_flags
        bita    #LEVEL_RAINS_GIFTS
        beq     send_rock
        jsr     random
        asrb
        lda     #FIELD_TOP
        jmp     drop_pickup

; Of every 128 rocks, attack_pace start above the ship: one in eight on NORMAL.
send_rock
        ldx     level_record
        lda     LEVEL_ROCK_TIME,x
        beq     2F
        dec     rock_clock
        bpl     2F
        sta     rock_clock
        ldx     #kind_debris
        jsr     enlist_spare
        bcs     2F
        ldd     #tumbling
        std     ENEMY_BEHAVIOUR,y
        clr     ROCK_HAS_PAID,y
        jsr     random
        lsra
        cmpa    attack_pace
        bhs     1F
        clra
        ldb     ship_x
1       stb     ENEMY_X,y
        ldb     #FIELD_TOP
        stb     ENEMY_Y,y
        ldx     #rock_courses
        anda    #%11
        lda     a,x
        sta     ENEMY_HEADING,y
2       rts

; Offsets in a row of velocities: straight down, and a step to either side.
rock_courses
        fcb     2,0,2,4

; A rock's turn. It is freed as it leaves the field.
tumbling
        bsr     place_rock
        ldx     velocities
        ldb     ENEMY_HEADING,y
        abx
        ldd     ENEMY_Y,y
        adda    ,x
        lbvs    leave_the_field
        addb    1,x
        lbvs    leave_the_field
        std     ENEMY_Y,y
        jmp     finish_upright

; Debris that holds still, as scenarios place it.
standing_debris
        bsr     place_rock
        jmp     finish_upright

; As place_and_test while the lance is out, and otherwise as place_enemy.
place_rock
        lda     lance_is_out
        lbne    place_and_test
        jmp     place_enemy

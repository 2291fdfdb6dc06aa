; Explosions. A destroyed enemy's record stays in use until its explosion is over.
;
; The first rounds show only a spark. It costs far less than the enemy did, and that pays
; for the kill itself, then for the score, then for the pickup. So kills never make a frame late.

BURST_ROUNDS    equ 15

; Cuts short the turn of an enemy that was just destroyed, from any depth of calls.
abandon_turn
        lds     #ENEMY_LOOP_STACK
spark   ldu     #sprite_object_burst_1
1       jsr     draw_small
        jmp     next_enemy

; The round after a kill, which pays the score.
rewarding
        jsr     place_enemy
        ldd     #dropping
        std     ENEMY_BEHAVIOUR,y
        ldx     ENEMY_KIND,y
        ldd     KIND_SCORE,x
        jsr     add_score
        bra     spark

; A bug always leaves a pickup, if anything does.
dropping
        jsr     place_enemy
        ldd     #bursting
        std     ENEMY_BEHAVIOUR,y
        jsr     random
        ldx     ENEMY_KIND,y
        ldb     KIND_CLASS,x
        cmpb    #CLASS_BUG
        bne     2F
        clra
2       cmpa    drop_odds
        bhs     spark
        ldd     ENEMY_Y,y
        jsr     drop_pickup
        bra     spark

; The rest of an explosion, until ENEMY_TIMER frees the record.
bursting
        jsr     place_enemy
        ldb     ENEMY_TIMER,y
        decb
        stb     ENEMY_TIMER,y
        bne     2F
        ldx     #free_record
        stx     ENEMY_BEHAVIOUR,y
2       bsr     pick_burst
        bra     1B

; In: B = rounds left of an explosion, below BURST_ROUNDS+2. Out: U = its sprite. Destroys B and X.
pick_burst
        lsrb
        andb    #%110
        ldx     #1F
        ldu     b,x
        rts
1       fdb     sprite_object_burst_5,sprite_object_burst_4
        fdb     sprite_object_burst_3,sprite_object_burst_2

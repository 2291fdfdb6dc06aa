; What touches the ship: ramming, capture by the scoop, and losing the ship.

SHIP_HALF_WIDTH equ 11          ; with an enemy's
SHIP_DANGER_TOP equ SHIP_Y+13
SHIP_DANGER_FOOT equ SHIP_Y-12
SCOOP_TOP       equ SHIP_Y+60
SCOOP_HALF_WIDTH equ 18
ARMOUR_SHIELD   equ 35
NEAR_MISS_WORTH equ 10

; Tests an enemy below danger_line against the ship and the scoop. If it is rammed or
; captured, its turn ends here. Call it from the behaviour itself, before drawing.
; In: Y = enemy, A = its y, B = its x. Keeps Y and U.
touch_ship
        subb    ship_x
        bvs     3F
        bpl     1F
        negb
1       cmpb    #SCOOP_HALF_WIDTH
        bhi     3F
        tst     dying_time
        bne     3F
        tst     ENEMY_CLASS,y
        bne     1F
        cmpy    members_end             ; a mine or a mite makes no scoopy
        bhs     1F
        pshs    a
        lda     danger_line
        cmpa    #SCOOP_TOP
        puls    a
        beq     capture
1       cmpa    #SHIP_DANGER_TOP
        bge     3F
        cmpa    #SHIP_DANGER_FOOT
        blt     3F
        cmpb    #SHIP_HALF_WIDTH
        bhi     pass_close
        lda     demo_mode
        bne     3F
        jsr     hit_ship
        lda     ENEMY_CLASS,y
        cmpa    #CLASS_SWARM
        bhi     3F
        jsr     kill_enemy
        ldb     level_is_won
        NOTE_FEAT "rammed_last"
        jmp     abandon_turn
3       rts

; Pays for a rock that has all but grazed the ship, once it is past. In: Y = enemy, A = its y.
pass_close
        cmpa    #SHIP_Y-4
        bge     3B
        lda     ENEMY_CLASS,y
        cmpa    #CLASS_DEBRIS
        bne     3B
        lda     ROCK_HAS_PAID,y
        ora     shield_time
        bne     3B
        inc     ROCK_HAS_PAID,y
        inc     near_misses
        ldb     near_misses
        NOTE_FEAT "near_misses"
        ldx     #close_text
        ldb     #NEAR_MISS_WORTH
        jmp     pay_bonus
close_text
        fcn     "CLOSE "

; Makes the enemy at Y a scoopy, on the left if that side is free. Its turn ends here.
capture ldu     #scoopy_designs
        ldb     #SCOOPY_LEFT
        lda     scoopies
        bpl     1F
        leau    2,u
        comb
1       ldx     ENEMY_KIND,y
        ldx     KIND_REST,x
        cmpx    #holding                ; only a closed outline can be drawn beside the ship
        beq     1F
        ldx     [ENEMY_KIND,y]
        stx     ,u
1       bsr     gain_scoopy
        lda     #SHIP_DANGER_TOP        ; one capture a round
        sta     danger_line
        jsr     remove_enemy
        jmp     abandon_turn

; In: B = SCOOPY_LEFT or SCOOPY_RIGHT. Destroys D and X.
gain_scoopy
        orb     scoopies
        stb     scoopies
        cmpb    #SCOOPY_LEFT|SCOOPY_RIGHT
        ldb     #2
        sbcb    #0
        NOTE_FEAT "scoopies"
        SOUND   sfx_capture
        jmp     equip_lanes

; The ship is hit, which costs the chain and the multiplier. A shield ignores it and armour absorbs it;
; otherwise the ship is lost, with its scoopies and one shot in the air, and the next has its bombs.
; Keeps Y and U.
hit_ship
        lda     shield_time
        ora     dying_time
        ora     demo_mode
        bne     2F
        sta     chain
        sta     unharmed_levels
        inca
        sta     multiplier
        MARK    MARK_HARMED
        lda     armour
        beq     1F
        dec     armour
        lda     #ARMOUR_SHIELD
        sta     shield_time
        ldx     #sfx_armour_hit
        jmp     play_effect
1       dec     lives
        lda     #DYING_ROUNDS
        sta     dying_time
        clra
        sta     scoopies
        sta     scoop_time
        sta     reverse_time
        lda     max_volleys
        cmpa    #FIRST_MAX_VOLLEYS
        bls     1F
        dec     max_volleys
1       jsr     equip_lanes
        jsr     restock_bombs
        jsr     clear_enemy_shots
        ldx     #sfx_ship_lost
        jmp     play_effect
2       rts

; What touches the ship: ramming, capture by the scoop, and losing the ship.

SHIP_HALF_WIDTH equ 11          ; with an enemy's
SHIP_DANGER_TOP equ SHIP_Y+13
SHIP_DANGER_FOOT equ SHIP_Y-12
SCOOP_TOP       equ SHIP_Y+60
SCOOP_HALF_WIDTH equ 18
ARMOUR_SHIELD   equ 35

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
        bhi     3F
        lda     demo_mode
        bne     3F
        bsr     hit_ship
        lda     ENEMY_CLASS,y
        cmpa    #CLASS_SWARM
        bhi     3F
        jsr     kill_enemy
        jmp     abandon_turn
3       rts

; Makes the enemy at Y a scoopy, on the left if that side is free.
capture lda     scoopies
        bmi     1F
        ora     #SCOOPY_LEFT
        bra     2F
1       ora     #SCOOPY_RIGHT
2       sta     scoopies
        lda     #SHIP_DANGER_TOP        ; one capture a round
        sta     danger_line
        jsr     equip_lanes
        ldx     #sfx_capture
        jsr     play_effect
        jsr     remove_enemy
        jmp     abandon_turn

; The ship is hit. A shield ignores it and armour absorbs it; otherwise the ship is
; lost, with its scoopies, its multiplier and one shot in the air. Keeps Y and U.
hit_ship
        lda     shield_time
        ora     dying_time
        ora     demo_mode
        bne     2F
        lda     feats
        anda    #~FEAT_UNHARMED
        sta     feats
        lda     armour
        beq     1F
        dec     armour
        lda     #ARMOUR_SHIELD
        sta     shield_time
        ldx     #sfx_armour_hit
        jmp     play_effect
1       dec     lives
        ldd     #(DYING_ROUNDS<<8)|1
        sta     dying_time
        stb     multiplier
        clr     scoopies
        clr     scoop_time
        clr     reverse_time
        lda     max_volleys
        cmpa    #FIRST_MAX_VOLLEYS
        bls     1F
        dec     max_volleys
1       jsr     equip_lanes
        jsr     clear_enemy_shots
        ldx     #sfx_ship_lost
        jmp     play_effect
2       rts

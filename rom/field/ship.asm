; The ship and its scoopies: steering, drawing, and what touches them.

SHIP_HALF_WIDTH equ 11          ; with an enemy's
SHIP_DANGER_TOP equ SHIP_Y+13
SCOOP_TOP       equ SHIP_Y+60
SCOOP_HALF_WIDTH equ 18
DYING_ROUNDS    equ 96
RETURN_SHIELD   equ 60          ; shield_time of a new ship
ARMOUR_SHIELD   equ 35

; Destroys D.
steer_ship
        ldb     dying_time
        bne     3F
        ldb     ship_speed
        lda     reverse_time
        beq     1F
        negb
1       lda     controls_held
        bita    #STICK_RIGHT
        bne     1F
        bita    #STICK_LEFT
        beq     3F
        negb
1       addb    ship_x
        cmpb    #SHIP_X_MOST
        ble     1F
        ldb     #SHIP_X_MOST
1       cmpb    #-SHIP_X_MOST
        bge     2F
        ldb     #-SHIP_X_MOST
2       stb     ship_x
3       rts

; In: the beam was zeroed 11 cycles or more before the call. Destroys D and X.
aim_at_the_ship
        lda     #SHIP_Y
        ldb     ship_x
        jmp     aim_beam

; Destroys D and X.
place_ship
        lda     #SHIP_Y
        ldb     ship_x
        jmp     place_beam

; Draws the ship where the beam is going, and whatever surrounds it. Destroys D, X, U.
draw_ship
        ldb     dying_time
        bne     draw_wreck
        ldx     #frames_player_ship
        ldb     round_count
        andb    #%110
        ldu     b,x
        jsr     draw_player_ship
        ldb     shield_time
        beq     1F
        bsr     place_ship
        ldu     #sprite_player_shield
        jsr     draw_player_shield
1       ldb     danger_line
        cmpb    #SCOOP_TOP
        beq     1F
        rts
1       bsr     place_ship
        ldx     #frames_player_cone
        jsr     pick_frame
        jmp     draw_player_cone

; The ship's explosion: the enemies' own, twice the size and half as fast.
; In: B = dying_time. When it is over the next ship comes, or the turn passes.
draw_wreck
        subb    #DYING_ROUNDS-2*BURST_ROUNDS
        bls     1F
        lsrb
        jsr     pick_burst
        jsr     draw_medium
1       WAIT_RAMP
        ldb     dying_time
        decb
        bne     2F
        lda     lives
        lbeq    end_level
        lda     level_is_won    ; a player who has won it stays, and does not play it again
        bne     1F
        lda     waiting_player+lives-player
        lbne    end_level
1       lda     #RETURN_SHIELD
        sta     shield_time
2       stb     dying_time
        rts

; Draws the scoopies, of which there are some, where the beam is going. Destroys D, X, U.
draw_scoopies
        ldu     #sprite_player_scoopy_left
        lda     scoopies
        bpl     1F
        inca
        bne     2F
        ldu     #sprite_player_scoopies
        bra     2F
1       ldu     #sprite_player_scoopy_right
2       jmp     draw_small

; Runs down the equipment that lasts only a while. Destroys D.
age_equipment
        lda     round_count
        lsra
        bcs     2F
        lda     shield_time
        beq     1F
        dec     shield_time
1       lda     reverse_time
        beq     1F
        dec     reverse_time
1       lda     scoop_time
        beq     2F
        dec     scoop_time
2       ldb     #SHIP_DANGER_TOP
        lda     scoop_time
        beq     1F
        lda     scoopies
        inca                            ; both
        beq     1F
        ldb     #SCOOP_TOP
1       stb     danger_line
        rts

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
        cmpa    #SHIP_Y-12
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

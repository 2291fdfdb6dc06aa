; The ship and its scoopies: steering them, drawing them, and the equipment that runs down.

DYING_ROUNDS    equ 96
RETURN_SHIELD   equ 60          ; shield_time of a new ship

; Moves the ship by the stick. Destroys D.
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

; As aim_at_the_ship, with the zeroing. Destroys D and X.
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

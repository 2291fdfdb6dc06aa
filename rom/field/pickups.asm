; Pickups: dropping them, and their fall to the ship.

DROP_HALF_WIDTH equ 14          ; with the ship's
DROP_CATCH_TOP  equ SHIP_Y+22
DROP_X_MOST     equ SHIP_X_MOST+8

; Out: X = a free pickup record, with Z set; Z is clear if there is none.
find_free_drop
        ldx     drops+DROP_PICKUP
        beq     1F
        ldx     drops+DROP_SIZE+DROP_PICKUP
        beq     2F
        ldx     drops+2*DROP_SIZE+DROP_PICKUP
        bne     3F
        leax    DROP_SIZE,x
2       leax    DROP_SIZE,x
1       leax    drops,x
        orcc    #CC_ZERO
3       rts
        ASSERT  DROPS_AT_ONCE==3,"the_pickup_code_is_unrolled"

; Drops a random pickup, if a slot is free. In: A = y, B = x. Destroys D and X.
drop_pickup
        pshs    d
        jsr     random                  ; its own: the caller's has just passed a test, so it is biased
        andb    #DROP_SLOTS-1
        lslb
        ldx     #drop_table
        ldx     b,x
        bne     1F
        ldx     arms
        ldx     ARMS_UPGRADE,x
1       puls    d

; Drops the pickup_ at X, if a slot is free. In: A = y, B = x. Destroys D and X.
drop_this_pickup
        pshs    x
        bsr     find_free_drop
        bne     2F
        cmpb    #DROP_X_MOST
        ble     1F
        ldb     #DROP_X_MOST
1       cmpb    #-DROP_X_MOST
        bge     1F
        ldb     #-DROP_X_MOST
1       std     DROP_Y,x
        ldd     ,s
        std     DROP_PICKUP,x
2       puls    x,pc

; Sends the beam to the pickup at Y, if there is one, and moves it. The ship may collect it.
; In: the beam was zeroed 4 cycles or more before the call. Destroys D, X, U.
move_drop
        ldu     DROP_PICKUP,y
        beq     2F
        ldd     DROP_Y,y
        jsr     aim_beam
        ldb     round_count
        lsrb
        ldd     DROP_Y,y
        sbca    #1                      ; a unit and a half a round
        bvs     1F
        sta     DROP_Y,y
        cmpa    #DROP_CATCH_TOP
        bge     2F
        subb    ship_x
        addb    #DROP_HALF_WIDTH
        cmpb    #2*DROP_HALF_WIDTH
        bhi     2F
        ldb     dying_time
        bne     2F
        bsr     collect_pickup
1       ldd     #0
        std     DROP_PICKUP,y
        WAIT_RAMP
        ZERO_BEAM
2       rts

; Draws the pickup at Y, if it is still there, zeroes the beam, and steps Y on. Destroys D, X, U.
draw_drop
        ldx     DROP_PICKUP,y
        beq     1F
        ldu     PICKUP_SPRITE,x
        jsr     draw_small
        ZERO_BEAM
1       leay    DROP_SIZE,y
        rts

; In: U = a pickup_ record. Destroys D, X, U.
collect_pickup
        leax    ,u
        jsr     grant_pickup
        ldx     #sfx_bad_pickup
        lda     PICKUP_HARMFUL,u
        bne     1F
        ldx     #sfx_coin
        lda     PICKUP_VARIABLE,u
        cmpa    #money-player
        beq     1F
        ldx     #sfx_extra_life
        cmpa    #lives-player
        beq     1F
        ldx     #sfx_pickup
1       jsr     play_effect
        jmp     equip

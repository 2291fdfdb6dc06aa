; The player's volleys: working out the weapon, moving them, firing them.
;
; All volleys rise at one speed and leave the gun at least SHOT_GAP apart. So the list stays
; in order of height, and no band of the screen ever holds two. The collision test rests on that.

; Works out the weapon's figures from the player's equipment. Volleys in the air
; become the new weapon's, at full strength in each lane that is not spent. Destroys D, X, U.
equip   bsr     equip_weapon
        jmp     equip_hops

; The part of `equip` that a change of weapon needs.
equip_weapon
        lda     weapon
        ldb     #ARMS_SIZE
        mul
        addd    #weapon_table
        cmpd    arms
        beq     equip_lanes
        std     arms
        tfr     d,u
        lda     ARMS_RADIUS,u
        sta     lane_radius
        lsla
        adda    ARMS_RADIUS,u
        sta     lane_reach
        tfr     a,b
        lsla
        addb    #UNSIGNED
        std     lane_span
        jsr     find_difficulty
        ldd     DIFFICULTY_LASER_SKIPS,x
        std     laser_skips
        lda     ARMS_DAMAGE,u
        ldb     a,x
        stb     bullet_damage
        lslb
        ldx     #absorb_tables-2
        ldx     b,x
        stx     absorb_table
        bsr     equip_lanes

        ldx     #volleys
        lda     laser_rounds
        bne     3F
        ldd     ARMS_DRAW,u
        beq     3F
1       lda     VOLLEY_Y,x
        cmpa    #NO_VOLLEY
        beq     4F
        lda     VOLLEY_CENTRE,x
        beq     2F
        lda     fresh_lanes
2       ldb     VOLLEY_SIDES,x
        bitb    #LANE_LEFT
        beq     2F
        orb     #LANE_LEFT
2       bitb    #LANE_RIGHT
        beq     2F
        orb     #LANE_RIGHT
2       andb    fresh_lanes+1
        std     VOLLEY_CENTRE,x
        leax    VOLLEY_SIZE,x
        bra     1B
3       clr     laser_rounds            ; to or from the laser, nothing carries over
        lda     #NO_VOLLEY
        sta     VOLLEY_Y,x
4       rts

; The part of `equip` that scoopies and the number of shots change. Destroys D and X.
equip_lanes
        ldb     max_volleys
        lslb
        lslb
        ldx     #volleys
        abx
        stx     volley_limit
        ldx     arms
        lda     ARMS_BULLETS,x
        sta     fresh_lanes
        ldb     #$11                    ; into both nibbles
        mul
        andb    scoopies
        stb     fresh_lanes+1
        rts

; Moves the volleys, frees those that are spent or off the top, and fires. Destroys D, X, Y, U.
run_gun lda     controls_new
        bita    #BUTTON_2
        beq     1F
        jsr     drop_bomb
1       ldx     arms
        ldd     ARMS_DRAW,x
        lbeq    run_laser

        ldu     #volleys
        leay    ,u
        lda     VOLLEY_Y,u
        adda    shot_speed
        bvc     3F
        leau    VOLLEY_SIZE,u           ; only the oldest can leave by the top
        bra     3F
2       stx     VOLLEY_CENTRE,y
        beq     3F
        adda    shot_speed
        std     VOLLEY_Y,y
        leay    VOLLEY_SIZE,y
3       pulu    d,x
        cmpa    #NO_VOLLEY
        bne     2B
        sta     VOLLEY_Y,y

        ldb     gun_clearance
        subb    shot_speed
        bhi     1F
        clrb
1       stb     gun_clearance
        bsr     read_trigger
        beq     4F
        tstb
        bne     4F
        stb     trigger_pulled
        cmpy    volley_limit
        bhs     4F
        lda     #SHOT_GAP
        sta     gun_clearance
        lda     #NO_VOLLEY
        sta     VOLLEY_SIZE+VOLLEY_Y,y
        bsr     load_volley
play_weapon_sound
        ldx     arms
        ldx     ARMS_SOUND,x
        jmp     play_effect
4       rts

; Fills the record at Y with a new volley at the muzzle. Destroys D.
load_volley
        lda     #MUZZLE_Y
        ldb     ship_x
        addb    #UNSIGNED
        std     VOLLEY_Y,y
        ldd     fresh_lanes
        std     VOLLEY_CENTRE,y
        rts

; A press waits in trigger_pulled until the gun is clear, so that no tap is lost.
; Out: Z is clear if the player wants to fire. Destroys A.
read_trigger
        lda     dying_time
        bne     2F
        lda     controls_new
        anda    #BUTTON_4
        ora     trigger_pulled
        sta     trigger_pulled
        bne     1F
        lda     autofire
        beq     1F
        lda     controls_held
        anda    #BUTTON_4
1       rts
2       clra
        sta     trigger_pulled
        rts

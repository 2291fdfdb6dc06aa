; The enemy pilots. Each flies at the player, breaks off when close, weaves away and comes round again.
; One that has lost the player's eye makes for the middle of the view.

PLAYER_SPEED    equ 5
SPACE_RADIUS    equ 16          ; these four are high bytes of a distance; a ship this far out has left
RETURN_RANGE    equ 6
BREAK_RANGE     equ 3
KEEP_AHEAD      equ 2           ; the player never closes on a ship nearer than this
RETURN_CHANCE   equ 16          ; in 256, at each decision
RALLY_DEPTH     equ 1100
WEAVE_ANGLE     equ 36
ABOUT_FACE      equ 2*RIGHT_ANGLE

; The ships take turns. Each steers in one frame of eight, and sets its speed and fires in another.
; Destroys D, X, Y, U.
pilot_one_ship
        lda     mission_tick
        anda    #RAIDERS-1
        ldb     #BODY_SIZE
        mul
        ldx     #raiders
        abx
        lda     BODY_STATUS,x
        anda    #BODY_PRESENT|BODY_EXPLODING|BODY_ADRIFT
        cmpa    #BODY_PRESENT
        beq     1F
        rts
1       ldy     BODY_BLUEPRINT,x
        lda     mission_tick
        bita    #RAIDERS
        lbeq    choose_course
        bsr     choose_tactic
        lda     BODY_YAW,x
        jsr     find_forward
        ldu     #forward
        pshs    x
2       lda     ,u+
        ldb     BLUEPRINT_SPEED,y
        jsr     times_unit
        sta     BODY_VELOCITY,x
        leax    2,x
        cmpu    #forward+3
        blo     2B
        puls    x
        ldb     BODY_SCALE,x            ; off screen, it keeps up with the player
        beq     4F
        suba    #PLAYER_SPEED
        bpl     4F
        cmpb    #MAX_SCALE
        beq     3F
        ldb     BODY_Z,x
        cmpb    #KEEP_AHEAD
        bhs     4F
3       clra
4       sta     BODY_VELOCITY+4,x
        jmp     consider_firing

; Attacks, flees or leaves, by the range. In: X = ship. Destroys D.
choose_tactic
        clr     loop_count
        ldb     #BODY_X
1       lda     b,x
        bpl     2F
        coma
2       cmpa    loop_count
        blo     3F
        sta     loop_count
3       addb    #2
        cmpb    #BODY_Z
        ble     1B
        jsr     random
        cmpa    #RETURN_CHANCE
        lda     BODY_STATUS,x
        ldb     loop_count
        bcs     4F
        cmpb    #RETURN_RANGE
        blo     5F
4       ora     #BODY_ATTACKING
5       cmpb    #BREAK_RANGE
        bhs     6F
        anda    #~BODY_ATTACKING&$FF
6       cmpb    #SPACE_RADIUS
        blo     7F
        clra
7       sta     BODY_STATUS,x
        rts

; Banks towards the course that the tactic asks for, and climbs or dives through the line of fire.
; In: X = ship; Y = its blueprint. Destroys D and U.
choose_course
        lda     mission_tick            ; its low bits are the ship's number: they set the phase
        ldb     #RIGHT_ANGLE+1
        mul
        pshs    b
        tfr     b,a
        jsr     sine
        asra
        asra
        sta     total
        ldd     BODY_Y,x
        bsr     near_bits
        asra
        nega
        adda    total
        suba    BODY_PITCH,x
        asra                            ; a quarter of the way to the pitch it wants
        asra
        adca    BODY_PITCH,x
        sta     BODY_PITCH,x
        ldd     BODY_Z,x
        bsr     near_bits
        asra
        ldb     BODY_STATUS,x
        andb    #BODY_IN_VIEW|BODY_ATTACKING
        bitb    #BODY_IN_VIEW
        bne     3F
        suba    #RALLY_DEPTH/64
3       sta     loop_count              ; its depth from the point that it steers by
        lda     #ABOUT_FACE
        cmpb    #BODY_IN_VIEW
        puls    b
        bne     1F
        lda     #WEAVE_ANGLE
        tstb
        bpl     1F
        nega
1       adda    BODY_YAW,x
        jsr     sine_and_cosine
        std     heading
        lda     loop_count              ; the sign of a cross product tells the side
        ldb     heading
        jsr     multiply
        std     total
        ldd     BODY_X,x
        bsr     near_bits
        asra
        ldb     heading+1
        jsr     multiply
        subd    total
        ldb     BLUEPRINT_SPEED,y
        lslb
        lslb
        tsta
        bpl     2F
        negb
2       stb     BODY_BANK,x
        rts

; In: D = a coordinate within SPACE_RADIUS. Out: A = a 32nd of it. Destroys B.
near_bits
        lslb
        rola
        lslb
        rola
        lslb
        rola
        rts

; The player's score and equipment. Every figure stops at its limit; none wraps.

SCOOPY_LEFT     equ $F0         ; the masks of the two lanes in a volley's side byte
SCOOPY_RIGHT    equ $0F

FIRST_MAX_VOLLEYS equ 3
SCORE_DIGITS    equ 7
FIRST_SHIP_AT   equ $03                 ; in 10,000s of points, in BCD
SECOND_SHIP_AT  equ $15
SHIP_EVERY      equ $50                 ; and then at each half million

; Adds points, times the multiplier. In: D = four BCD digits. Destroys D.
add_score
        pshs    d
        ldb     multiplier
1       pshs    b
        ldd     1,s
        bsr     add_points
        puls    b
        decb
        bne     1B
        puls    d,pc

; Adds points as they are. In: D = four BCD digits. Destroys D. 60 cycles, and more at each 10,000.
add_points
        exg     a,b
        adda    score+3
        daa
        sta     score+3
        tfr     b,a
        adca    score+2
        daa
        sta     score+2
        bcs     1F
        rts
1       pshs    x
        ldd     score
        exg     a,b
        adda    #1
        daa
        exg     a,b
        adca    #0
        cmpa    #9
        bhi     4F
        std     score
        tstb
        beq     2F
        cmpb    #SHIP_EVERY
        beq     2F
        cmpd    #SECOND_SHIP_AT
        beq     2F
        cmpd    #FIRST_SHIP_AT
        bne     3F
2       ldx     #pickup_life
        bsr     grant_pickup
3       ldb     score+1                 ; the 10,000s in binary, as far as a byte holds them
        lsrb
        lsrb
        lsrb
        lsrb
        lda     #-6
        mul
        addb    score+1
        lda     score
        beq     2F
1       addb    #100
        bcs     5F
        deca
        bne     1B
2       NOTE_FEAT "score"
        puls    x,pc
5       ldb     #255
        bra     2B
4       ldd     #$9999
        std     score+2
        puls    x,pc

; Gives the player a pickup.
; In: X = a pickup_ record. Out: Z is set if it changed nothing. Destroys D.
grant_pickup
        pshs    u
        ldb     PICKUP_VARIABLE,x
        ldu     #player
        leau    b,u
        ldd     PICKUP_AMOUNT,x
        addb    ,u
        adca    #0
        bmi     1F
        bne     2F
        cmpb    PICKUP_LEAST,x
        blo     1F
        cmpb    PICKUP_MOST,x
        bls     3F
2       ldb     PICKUP_MOST,x
        bra     3F
1       ldb     PICKUP_LEAST,x
3       lda     ,u
        stb     ,u
        cmpa    ,u
        puls    u,pc

; Out: X = the current difficulty's record. Destroys D.
find_difficulty
        lda     difficulty
        ldb     #DIFFICULTY_SIZE
        mul
        ldx     #difficulty_table
        abx
        rts

; Makes the armour and the bombs up to the difficulty's, as a campaign starts and at each shop. Destroys D and X.
refit_ship
        bsr     find_difficulty
        lda     DIFFICULTY_ARMOUR,x
        cmpa    armour
        bls     restock_bombs
        sta     armour

; The same for the bombs alone, as a ship is lost.
restock_bombs
        bsr     find_difficulty
        lda     DIFFICULTY_BOMBS,x
        cmpa    bombs
        bls     1F
        sta     bombs
1       rts

; Sets up the player for a new game.
; In: A = DIFFICULTY_, B = the first level, from 0. Destroys D and X.
new_player
        ldx     #player
1       clr     ,x+
        cmpx    #player+PLAYER_SIZE
        blo     1B
        sta     difficulty
        stb     level
        bsr     find_difficulty
        lda     DIFFICULTY_LIVES,x
        sta     lives
        ldd     #(FIRST_MAX_VOLLEYS<<8)|SHOT_SPEED_LEAST
        std     max_volleys
        ADJACENT max_volleys,shot_speed,1
        ldd     #(SHIP_SPEED_LEAST<<8)|1
        sta     ship_speed
        stb     multiplier
        stb     player_number
        rts

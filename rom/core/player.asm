; The player's score and equipment. Every figure stops at its limit; none wraps.

SCOOPY_LEFT     equ $F0         ; the masks of the two lanes in a volley's side byte
SCOOPY_RIGHT    equ $0F

FIRST_MAX_VOLLEYS equ 3
SCORE_DIGITS    equ 6

; Adds points, times the multiplier.
; In: D = four BCD digits. Destroys D. 75 cycles, and 50 for each step of the multiplier.
add_score
        pshs    d
        ldb     multiplier
1       lda     score+2
        adda    1,s
        daa
        sta     score+2
        lda     score+1
        adca    ,s
        daa
        sta     score+1
        bcs     3F
2       decb
        bne     1B
        puls    d,pc
3       lda     score
        adca    #0
        daa
        sta     score
        bcc     2B
        ldd     #$9999
        std     score
        sta     score+2
        puls    d,pc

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
        ldd     #(SHIP_SPEED_LEAST<<8)|1
        sta     ship_speed
        stb     multiplier
        stb     player_number
        rts

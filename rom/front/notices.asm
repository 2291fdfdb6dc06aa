; The two screens that only tell: whose turn it is, and that a game is over.

TURN_TIME       equ 40          ; of idle_time
GAME_OVER_TIME  equ 125
TURN_PLAYER_Y   equ -24
OVER_PLAYER_Y   equ 76
OVER_SCORE_Y    equ -12
OVER_LEVEL_Y    equ -40

turn_page
        HEADING SCREEN_TURN,FIRE_LOCK,20,"GET READY"
        fcb     0

game_over_page
        HEADING SCREEN_GAME_OVER,FIRE_LOCK,40,"GAME OVER"
        fcb     0

; Each returns on button 4, or by itself. Destroys D, X, Y, U.
turn_screen
        ldx     #0
        ldu     #turn_page
        jsr     open_screen_with_tune
1       lda     #TURN_PLAYER_Y
        bsr     show_player_number
        ldb     #TURN_TIME
        bsr     notice_frame
        blo     1B
        rts

game_over_screen
        ldx     #tune_game_over
        ldu     #game_over_page
        jsr     open_screen_with_tune
1       lda     #OVER_PLAYER_Y
        bsr     show_player_number
        lda     #OVER_SCORE_Y
        jsr     show_score
        ldu     #level_label
        ldd     #(OVER_LEVEL_Y<<8)|1
        addb    level
        jsr     show_numbered
        ldb     #GAME_OVER_TIME
        bsr     notice_frame
        blo     1B
        rts

; screen_frame, for a screen that ends by itself. In: B = after how much idle_time.
; Out: C is set if it goes on. Destroys D, X, Y, U.
notice_frame
        pshs    b
        jsr     screen_frame
        puls    b
        beq     1F
        clrb
1       lda     idle_time
        pshs    b
        cmpa    ,s+
        rts

; Says whose turn it is, in a game for two. In: A = y. Leaves the beam bright. Destroys D, X, U.
show_player_number
        pshs    a
        jsr     use_bright_beam
        puls    a
        tst     waiting_player+player_number-player
        beq     1F
        ldu     #player_label
        ldb     player_number
        jmp     show_numbered
1       rts

player_label
        fcc     "PLAYER ",0
level_label
        fcc     "LEVEL ",0

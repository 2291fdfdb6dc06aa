; Entering initials, which start as those entered last.

LETTERS         equ 26
LETTER_PITCH    equ 44
LETTER_Y        equ -30
WINNER_Y        equ 72
WINNING_SCORE_Y equ 36

initials_page
        HEADING SCREEN_INITIALS,FIRE_LOCK,HEADING_Y,"HIGH SCORE"
        LINE    HINT_Y,"1: BACK   4: NEXT"
        fcb     0

; The stick changes a letter, button 4 takes it, and button 1 goes back.
; Out: last_initials. Destroys D, X, Y, U.
initials_screen
        ldu     #initials_page
        jsr     open_screen
1       lda     #WINNER_Y
        jsr     show_player_number
        lda     #WINNING_SCORE_Y
        jsr     show_score
        ldd     #(0<<8)|(-LETTER_PITCH&$FF)
2       pshs    d
        ldx     #last_initials
        lda     a,x
        adda    #'A'
        clrb
        ldx     #text_buffer
        std     ,x
        lda     #LETTER_Y-TEXT_ADVANCE
        ldb     1,s
        jsr     draw_text_large
        ldd     ,s
        cmpa    cursor
        bne     3F
        lda     #LETTER_Y
        ldu     #sprite_menu_cursor
        jsr     show_medium
3       puls    d
        addb    #LETTER_PITCH
        inca
        cmpa    #INITIALS
        blo     2B

        jsr     screen_frame
        bne     4F
        ldb     cursor
        beq     5F
        bita    #BUTTON_1
        beq     5F
        dec     cursor
5       ldx     #last_initials
        abx
        lda     stick_step+1
        suba    stick_step
        ldb     #LETTERS
        jsr     step_choice
        bra     1B
4       jsr     play_pick
        inc     cursor
        lda     cursor
        cmpa    #INITIALS
        blo     1B
        rts

; The achievements screen: a medal for each, bright once it is won.

MEDAL_NAME_Y    equ -104

medals_page
        HEADING SCREEN_ACHIEVEMENTS,0,HEADING_Y,"MEDALS"
        fcb     0

; Returns on any button. Destroys D, X, Y, U.
medals_screen
        ldu     #medals_page
        jsr     open_screen
1       ldy     #achievement_medals
        ldb     #ACHIEVEMENTS
        ldx     #medal_brightness
        jsr     draw_grid
        ldb     cursor
        bsr     brightness_if_won
        jsr     set_brightness
        ldx     #achievement_rules
        ldb     CELL_FIGURE,y
        abx
        lda     #MEDAL_NAME_Y
        jsr     show_line
        jsr     use_text_beam
        ldx     CELL_TEXT,y
        lda     #HINT_Y
        jsr     show_line
        jsr     screen_frame
        tsta
        beq     1B
        rts

medal_brightness
        ldb     item

; In: B = an achievement's number. Out: B = its brightness. Destroys A.
brightness_if_won
        lda     achievements+1
        cmpb    #8
        blo     1F
        lda     achievements
        subb    #8
1       coma
2       lsra
        decb
        bpl     2B
        jmp     dim_if_carry

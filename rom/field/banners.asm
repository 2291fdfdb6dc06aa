; What is written across the middle of the field, before and after the fighting. Each destroys D, X, Y, U.

BANNER_Y        equ 20
LINE_PITCH      equ 22
BANNER_CYCLES   equ 76                  ; in 256s: the longest hint and title, and the display after them
HINT_PLACE      equ (BANNER_Y-LINE_PITCH-4)<<8
TALLY_PLACE     equ ((BANNER_Y-LINE_PITCH)<<8)&$FF00|-56&$FF
TALLY_FIGURE_X  equ 28

; The level's number, and its title if it has one. The first level, a storm and a fly-past say what to do.
draw_level_banner
        ldb     #BANNER_CYCLES          ; the frame that sets a level up may have no time for it
        jsr     frame_has_time
        lblo    no_action
        ldx     #storm_hint
        lda     level_flags
        bita    #LEVEL_IS_STORM
        bne     1F
        ldx     #flypast_hint
        bita    #LEVEL_IS_FLYPAST
        bne     1F
        ldx     #controls_hint
        lda     level
        bne     2F
1       ldd     #HINT_PLACE
        jsr     draw_text
2       jsr     find_style
        ldy     STYLE_TITLE,x
        bne     1F
        bsr     name_level
        bra     draw_headline
1       bsr     name_level
        lda     level_flags
        bita    #LEVEL_HAS_BOSS
        beq     2F
        ldx     #warning_text
2       ldd     #(BANNER_Y+LINE_PITCH+8)<<8
        jsr     draw_text
        leax    ,y
; In: X = text.
draw_headline
        ldd     #BANNER_Y<<8
        jmp     draw_text_large

; Out: X = "LEVEL" and its number.
name_level
        ldx     #level_text
        ldb     level
        incb
        clra
        jmp     number_line

; What the level has paid.
draw_tally
        ldx     #cleared_text
        bsr     draw_headline
        ldx     #kills_text
        clra
        ldb     kills
        ldy     #TALLY_PLACE
        bsr     draw_tally_line
        lda     level_marks
        bita    #MARK_HARMED
        bne     1F
        ldx     #unharmed_text
        ldb     #UNHARMED_WORTH
        bsr     draw_tally_bonus
1       jsr     judge_flypast
        bne     2F
        ldx     #perfect_text
        ldb     #PERFECT_WORTH

; In: X = text, B = the bonus's worth, Y = the line's place. Out: Y = the next line's.
draw_tally_bonus
        jsr     rate_points
; The same, for a figure in D.
draw_tally_line
        pshs    d
        tfr     y,d
        jsr     draw_text_left
        leax    -1,x                    ; an empty text
        puls    d
        jsr     number_line
        tfr     y,d
        ldb     #TALLY_FIGURE_X
        leay    -LINE_PITCH*256,y
        jmp     draw_text_left
2       rts

level_text      fcn "LEVEL "
warning_text    fcn "WARNING"
cleared_text    fcn "CLEARED"
kills_text      fcn "KILLS"
unharmed_text   fcn "NO HITS"
perfect_text    fcn "PERFECT"
controls_hint   fcn "4:FIRE 2:BOMB"
storm_hint      fcn "DODGE!"
flypast_hint    fcn "SHOOT THEM ALL"

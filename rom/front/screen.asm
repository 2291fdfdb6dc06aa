; What every screen shares: its page of fixed text, the end of its frame, and the controls.
;
; A screen calls open_screen, and then in a loop draws what changes and calls screen_frame.

SCREEN_TITLE            equ 1
SCREEN_SCORES           equ 2
SCREEN_ACHIEVEMENTS     equ 3
SCREEN_CALIBRATION      equ 4
SCREEN_TURN             equ 5
SCREEN_SHOP             equ 6
SCREEN_GAME_OVER        equ 7
SCREEN_INITIALS         equ 8
SCREEN_ENDING           equ 9

BRIGHT_DIM      equ $30

HEADING_Y       equ 112
HINT_Y          equ -124
ARROW_X         equ 64
RULE_DROP       equ 11          ; from the heading's baseline to the lance under it

; A screen that follows play ignores button 4 for this many frames: the player is still firing.
FIRE_LOCK       equ 75
; Of idle_time: 8 seconds.
IDLE_LIMIT      equ 200

REPEAT_DELAY    equ 16          ; frames
REPEAT_EVERY    equ 5

; Starts a page: \1 = SCREEN_; \2 = frames that button 4 is ignored; \3 = y of the heading \4,
; which is underlined unless y is 0. Each LINE after it is centred, and a zero byte ends them.
HEADING macro
        fcb     \1,\2,\3
        fcc     \4,0
        endm

; \1 = y, which is not 0; \2 = text.
LINE    macro
        fcb     \1
        fcc     \2,0
        endm

; In: X = tune_; U = page. Destroys D, X, U.
open_screen_with_tune
        jsr     play_tune

; In: U = page. Destroys D and U.
open_screen
        pulu    d
        sta     screen
        stb     fire_lock
        stu     page
        clra
        clrb
        std     stick_step
        sta     idle_time
        sta     cursor
        ldb     #REPEAT_DELAY
        stb     repeat_wait
        rts

; Draws the page and the stars, ends the frame and reads the controls into stick_step.
; Out: A = the buttons newly pressed; Z is clear if button 4 is one. Destroys B, X, Y, U.
screen_frame
        jsr     use_bright_beam
        ldx     page
        lda     ,x+
        beq     2F
        pshs    a,x
        suba    #RULE_DROP
        clrb
        jsr     place_beam
        ldu     #sprite_menu_rule
        jsr     draw_menu_rule
        puls    a,x
2       jsr     show_large_line
        jsr     use_text_beam
        bra     2F
1       jsr     show_line
2       lda     ,x+
        bne     1B
        jsr     draw_stars
        jsr     end_frame

        lda     frame_count
        anda    #1
        adda    idle_time
        ldb     controls_new
        beq     3F
        lda     #REPEAT_DELAY
        sta     repeat_wait
        clra
3       dec     repeat_wait
        bne     4F
        ldb     #REPEAT_EVERY
        stb     repeat_wait
        ldb     controls_held
4       sta     idle_time
        bsr     step_from_bits          ; STICK_UP and STICK_DOWN
        nega
        sta     stick_step
        bsr     step_from_bits          ; STICK_RIGHT and STICK_LEFT
        sta     stick_step+1

        lda     controls_new
        anda    #BUTTONS
        tst     fire_lock
        beq     5F
        dec     fire_lock
        anda    #~BUTTON_4
5       bita    #BUTTON_4
        rts

; Shifts two bits out of the top of B. Out: A = the first less the second.
step_from_bits
        clra
        lslb
        rola
        lslb
        sbca    #0
        rts

; Moves a choice, which wraps round, with a click. In: X = it; A = the step; B = how many
; values it has, under 64. Destroys D and X.
step_choice
        tsta
        beq     3F
        pshs    b
        adda    ,x
1       adda    ,s
        bmi     1B
2       suba    ,s
        bpl     2B
        adda    ,s+
        sta     ,x
        ldx     #sfx_menu_move
        jmp     play_effect
3       rts

; Destroys D and X.
play_pick
        ldx     #sfx_menu_pick
        jmp     play_effect

; Each sets the brightness. Destroys D.
use_bright_beam
        ldb     #BRIGHT_DANGER
        jmp     set_brightness
use_text_beam
        ldb     #BRIGHT_TEXT
        jmp     set_brightness

; In: A = y; B = x; U = a sprite, drawn at the medium scale: twice the size of a small one.
; Destroys D, X, U.
show_medium
        jsr     place_beam
        jmp     draw_medium

; Marks a line that left and right change. In: A = y of its baseline. Destroys D, X, U.
draw_arrows
        pshs    a
        ldb     #-ARROW_X
        bsr     1F
        jsr     draw_mirrored
        puls    a
        ldb     #ARROW_X
        bsr     1F
        jmp     draw_small
1       ldu     #sprite_menu_arrow
        jmp     place_beam

; The title: the logo, the choices for a game, and the way to the other screens.

LOGO_Y          equ 92
PARADE_Y        equ 30
CHOICE_Y        equ -26
CHOICE_PITCH    equ 22
HINT_TIME       equ 32          ; of idle_time
HINTS           equ 4

title_page
        fcb     SCREEN_TITLE,0,0,0      ; an empty heading
        fcb     0

; Entered at power-on and from the demo, which the high scores follow unless a button ended it.
title_stage
        lsr     demo_mode
        bcc     title_screen
        tst     controls_held
        bne     title_screen
        jsr     scores_screen

title_screen
        jsr     publish_best_score
        ldx     #tune_title
        ldu     #title_page
        jsr     open_screen_with_tune
1       bsr     draw_logo
        jsr     draw_parade
        bsr     draw_choices
        jsr     random                  ; so that no two games start alike
        jsr     screen_frame
        lbne    start_game
        ldx     #title_doors-2
2       leax    2,x
        lsra
        bcs     3F
        bne     2B
        jsr     steer_choices
        lda     idle_time
        cmpa    #IDLE_LIMIT
        blo     1B
        jmp     start_attract
3       jsr     [,x]
        bra     title_screen

; The screens that buttons 1, 2 and 3 open.
title_doors
        fdb     scores_screen,medals_screen,calibration_screen

; Destroys D, X, U.
draw_logo
        jsr     use_bright_beam
        ldu     #sprite_screen_logo_1
        bsr     1F
        jsr     draw_screen_logo_1
        ldu     #sprite_screen_logo_2
        bsr     1F
        jsr     draw_screen_logo_2
        ldu     #sprite_screen_logo_3
        bsr     1F
        jmp     draw_screen_logo_3
1       ldd     #LOGO_Y<<8
        jmp     place_beam

; Draws the choices, and the hints in turn. Destroys D, X, U.
draw_choices
        lda     cursor
        ldb     #-CHOICE_PITCH
        mul
        addb    #CHOICE_Y
        tfr     b,a
        jsr     draw_arrows
        jsr     use_text_beam
        ldx     #difficulty_names
        ldb     chosen_difficulty
        lda     #CHOICE_Y
        bsr     show_chosen
        ldx     #player_counts
        ldb     chosen_players
        lda     #CHOICE_Y-CHOICE_PITCH
        bsr     show_chosen
        if      HAS_SECTORS
        tst     furthest_sector
        beq     1F
        ldu     #sector_label
        ldd     #((CHOICE_Y-2*CHOICE_PITCH)<<8)|1
        addb    chosen_sector
        jsr     show_numbered
        endif
1       jsr     use_bright_beam
        lda     idle_time
        ldb     #256/HINT_TIME
        mul
        anda    #HINTS-1
        tfr     a,b
        ldx     #title_hints
        lda     #CHOICE_Y-4*CHOICE_PITCH

; In: X = texts; B = which; A = y. Destroys D, X, U.
show_chosen
        jsr     find_text
        jmp     show_line

; Up and down pick a choice, and left and right change it. Destroys D and X.
steer_choices
        ldx     #cursor
        lda     stick_step
        ldb     #2
        if      HAS_SECTORS
        tst     furthest_sector         ; the third choice appears once there is one to make
        beq     1F
        incb
        endif
1       jsr     step_choice
        ldx     #chosen_difficulty
        ldb     cursor
        abx
        lda     stick_step+1
        ldb     #DIFFICULTIES
        cmpx    #chosen_players
        blo     1F
        ldb     #2
        if      HAS_SECTORS
        cmpx    #chosen_players
        beq     1F
        ldb     furthest_sector
        incb
        endif
1       jmp     step_choice

; A line of enemies crosses the screen on a wave. Destroys D, X, Y, U.
draw_parade
        ldb     #BRIGHT_ENEMIES
        jsr     set_brightness
        ldy     #parade
        lda     frame_count
1       pshs    a
        lsla                            ; a triangle wave, two to the screen's width
        bpl     2F
        coma
2       lsra
        lsra
        lsra
        adda    #PARADE_Y-8
        ldb     ,s
        jsr     place_beam
        ldu     ,y++
        bsr     find_frame
        jsr     draw_small
        puls    a
        adda    #256/PARADE_SIZE
        cmpy    #parade+2*PARADE_SIZE
        blo     1B
        rts

; In: U = frames_ of a sprite. Out: U = the frame to show now. Destroys B.
find_frame
        ldb     frame_count
        lsrb
        lsrb
        andb    #%110
        ldu     b,u
        rts

PARADE_SIZE     equ 4
parade  fdb     frames_enemy_moth,frames_enemy_wasp,frames_enemy_beetle,frames_enemy_mantis

difficulty_names
        fcc     "EASY",0,"NORMAL",0,"HARD",0,"IMPOSSIBLE",0
player_counts
        fcc     "1 PLAYER",0,"2 PLAYERS",0
title_hints
        fcc     "PRESS 4",0,"1: SCORES",0,"2: MEDALS",0,"3: CALIBRATE",0
        if      HAS_SECTORS
sector_label
        fcc     "SECTOR ",0
        endif

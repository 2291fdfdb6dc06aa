; Setting up the players for a game.

; Starts the game that the title's choices ask for. Returns only if it cannot be played.
start_game
        ldb     chosen_mode
        if      HAS_RESUME
        cmpb    #CHOICE_CONTINUE
        lbeq    continue_game
        endif
        clr     game_mode
        if      HAS_EXTRAS
        cmpb    #CHOICE_TOGETHER
        lbhi    start_challenge
        blo     1F
        ldb     #MODE_TOGETHER
        stb     game_mode
        endif
1       bsr     equip_player
        inc     player_number
        bsr     swap_players
        bsr     equip_player
        lda     chosen_mode
        cmpa    #CHOICE_IN_TURN
        beq     2F
        bsr     dismiss_second_player
2       jmp     start_turn

; Starts the demo. Never returns.
start_attract
        inc     demo_mode
        lda     #DIFFICULTY_NORMAL
        bsr     new_lone_player
        jmp     enter_field

; Sets up a campaign for one, from its first level. In: A = DIFFICULTY_. Destroys D and X.
new_lone_player
        clrb
        stb     game_mode
        jsr     new_player

; Makes it a game for one.
dismiss_second_player
        clr     waiting_player+lives-player
        clr     waiting_player+player_number-player
        rts

; Destroys D and X.
swap_players
        ldx     #player
1       lda     ,x
        ldb     PLAYER_SIZE,x
        sta     PLAYER_SIZE,x
        stb     ,x+
        cmpx    #player+PLAYER_SIZE
        blo     1B
        rts
        ADJACENT player,waiting_player,PLAYER_SIZE

; Makes a new player as the title's choices say. Destroys D, X, Y, U.
equip_player
        lda     chosen_difficulty
        clrb
        jsr     new_player
        if      HAS_EXTRAS
        jsr     refit_ship
        jmp     give_starting_kit
        else
        jmp     refit_ship
        endif

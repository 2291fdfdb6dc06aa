; The order of the screens between one stretch of play and the next.

; Saves the record, in an edition that can. Destroys D, X, Y, U.
SAVE_RECORD macro
        if      HAS_SAVES
        jsr     save_record
        endif
        endm

; Follows every fifth level and the last. `level` counts those cleared.
interlude_stage
        lda     level
        cmpa    #EDITION_LEVELS
        bhs     end_campaign
        if      HAS_SECTORS
        ldb     #-1
1       incb
        suba    #SECTOR_LEVELS
        bcc     1B
        cmpb    furthest_sector
        bls     2F
        stb     furthest_sector
        endif
2       SAVE_RECORD
        tst     lives
        beq     turn_stage
        lda     level
3       suba    #PURSUIT_EVERY
        bhi     3B
        bne     visit_shop
        lda     #STAGE_PURSUIT
        bra     leave_front

; The ending, and on from the first level at the next difficulty.
end_campaign
        SAVE_RECORD
        clr     level
        lda     difficulty
        cmpa    #DIFFICULTY_IMPOSSIBLE
        adca    #0
        sta     difficulty
        jsr     ending_screen

after_pursuit_stage
        SAVE_RECORD
visit_shop
        tst     lives
        beq     turn_stage
        jsr     shop_screen
        bra     enter_field

; The player's turn is over, and with no life left so is their game.
turn_stage
        tst     lives
        bne     1F
        jsr     game_over_screen
        jsr     enter_score
1       SAVE_RECORD
        tst     waiting_player+lives-player
        beq     2F
        bsr     swap_players
2       tst     lives
        bne     start_turn
        jsr     scores_screen
        jmp     title_screen

; Starts a game as the title's choices say.
start_game
        bsr     equip_player
        inc     player_number
        bsr     swap_players
        bsr     equip_player
        tst     chosen_players
        bne     start_turn
        bsr     dismiss_second_player
start_turn
        tst     waiting_player+player_number-player
        beq     enter_field
        jsr     turn_screen
enter_field
        lda     #STAGE_FIELD
leave_front
        clr     screen
        jmp     goto_stage

; Starts the demo.
start_attract
        ldd     #DIFFICULTY_NORMAL<<8
        jsr     new_player
        bsr     dismiss_second_player
        inc     demo_mode
        bra     enter_field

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

; Makes a new player as the title's choices say. Destroys D, X, U.
equip_player
        lda     chosen_difficulty
        clrb
        if      HAS_SECTORS
        jsr     new_player
        jmp     skip_sectors
        else
        jmp     new_player
        endif

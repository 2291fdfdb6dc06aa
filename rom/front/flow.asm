; The order of the screens between one stretch of play and the next.

; Follows every fifth level and the last. `level` counts those cleared.
interlude_stage
        if      HAS_EXTRAS
        lda     game_mode
        cmpa    #MODE_BOSS_RUSH
        lbeq    next_boss
        endif
        jsr     refit_ship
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
2       lda     level
3       suba    #PURSUIT_EVERY
        bhi     3B
        bne     visit_shop
        tst     lives
        beq     turn_stage
        SHOW_NEW_MEDALS
        SAVE_RECORD
        lda     #STAGE_PURSUIT
        bra     leave_front

; The ending, and on from the first level at the next difficulty.
end_campaign
        if      HAS_MEDALS
        ldb     difficulty
        incb
        NOTE_FEAT "ending"
        jsr     show_new_medals
        endif
        SAVE_RECORD
        jsr     ending_screen
        tst     lives
        beq     turn_stage
        clr     level
        lda     difficulty
        cmpa    #DIFFICULTY_IMPOSSIBLE
        adca    #0
        sta     difficulty

after_pursuit_stage
visit_shop
        tst     lives
        beq     turn_stage
        if      HAS_MEDALS
        jsr     note_holdings           ; a pursuit pays, and its points may win a ship
        jsr     show_new_medals
        endif
        if      HAS_RESUME
        jsr     remember_ship
        SAVE_RECORD
        jsr     shop_screen
        jsr     remember_ship
        SAVE_RECORD
        jsr     farewell_screen
        else
        SAVE_RECORD
        jsr     shop_screen
        endif
enter_field
        lda     #STAGE_FIELD
leave_front
        clr     screen
        jmp     goto_stage

; The player's turn is over, and with no life left so is their game.
turn_stage
        SHOW_NEW_MEDALS
        if      HAS_EXTRAS
        lda     game_mode
        cmpa    #MODE_SCORE_ATTACK
        lbeq    end_score_attack
        endif
        tst     lives
        bne     1F
        bsr     end_game
1       SAVE_RECORD
        tst     waiting_player+lives-player
        beq     2F
        jsr     swap_players
2       tst     lives
        bne     start_turn
        lda     game_mode
        cmpa    #MODE_TOGETHER
        bhi     3F
        jsr     scores_screen
3       jmp     title_stage

start_turn
        tst     waiting_player+player_number-player
        beq     enter_field
        jsr     turn_screen
        bra     enter_field

; Shows how the player's game went, and keeps its score. Destroys D, X, Y, U.
end_game
        ldb     game_mode
        if      HAS_EXTRAS
        cmpb    #MODE_BOSS_RUSH
        lbeq    game_over_screen        ; the boss rush keeps no score
        endif
        if      HAS_RESUME
        lda     chosen_mode             ; the title then offers the same again, from its start
        cmpa    #CHOICE_CONTINUE
        bne     1F
        lda     #CHOICE_TOGETHER
        mul
        stb     chosen_mode
        ASSERT  (MODE_CAMPAIGN|CHOICE_ALONE)==0&&MODE_TOGETHER==1,"the_modes_are_renumbered"
        endif
1       jsr     game_over_screen
        jmp     enter_score

; The course of a level. While it lasts, `director` names the routine for its phase.
; That runs in every second round, so its timer counts pairs of rounds. Each destroys D, X, Y, U.

BANNER_TIME     equ 28
TITLE_TIME      equ 63          ; of a level with a title: a sector's first, or a boss's
TALLY_TIME      equ 45
UNHARMED_WORTH  equ 100
PERFECT_WORTH   equ 200

; Starts the level's first phase.
announce_level
        ldx     #draw_level_banner
        stx     banner
        bsr     find_style
        ldd     STYLE_TITLE,x
        beq     2F
        ldx     #sfx_warning
        lda     level_flags
        bita    #LEVEL_HAS_BOSS
        bne     1F
        inc     warp
        ldx     #sfx_warp
1       jsr     play_effect
        lda     #TITLE_TIME
        bra     3F
2       lda     #BANNER_TIME
3       ldx     #show_banner

; In: X = the director's next routine, A = its timer.
begin_phase
        stx     director
        sta     director_timer
; The director of a scene in which nothing arrives and the level never ends. A hook that does nothing.
direct_nothing
no_action
        rts

; The level's name is on show, and the stars of a warp slow down.
show_banner
        lda     warp
        beq     1F
        lda     director_timer
        deca
        lsla
        sta     warp
1       dec     director_timer
        bne     no_action
        ldd     #0
        std     banner
        lda     level_flags
        bita    #LEVEL_HAS_BOSS
        lbeq    start_wave
        inc     enemies_left
        ldx     #await_boss
        stx     director
        jsr     find_style
        jmp     [STYLE_GUEST,x]

; The boss clears enemies_left when it has finished exploding.
await_boss
        lda     enemies_left
        bne     no_action
; Every enemy is gone.
win_level
        inc     level_is_won
        ldx     #await_calm
        stx     director
        rts

; Lets the last pickups and rocks fall, and a lost ship come back. Then it pays the level's bonuses.
await_calm
        lda     dying_time
        ora     drops_live
        ora     lance_is_out
        bne     no_action
        ldx     enemies_end
        lda     #CLASS_NONE
1       leax    -ENEMY_SIZE,x
        cmpa    ENEMY_CLASS,x
        bne     no_action
        cmpx    #enemies
        bhi     1B
        ldb     level_marks
        bitb    #MARK_HARMED
        bne     1F
        inc     unharmed_levels
        ldb     unharmed_levels
        NOTE_FEAT "unharmed"
        ldb     #UNHARMED_WORTH
        jsr     pay_points
1       bsr     judge_flypast
        bne     1F
        ldb     #1
        NOTE_FEAT "perfect_flypast"
        ldb     #PERFECT_WORTH
        jsr     pay_points
1       bsr     note_level_feats
        SOUND   sfx_cleared
        ldx     #show_tally
        lda     #NO_VOLLEY              ; the tally takes the volleys' cycles
        sta     volleys+VOLLEY_Y
        bsr     hold_fire
        lda     #TALLY_TIME
        jmp     begin_phase

; Out: Z is set if the level is a fly-past from which nothing has escaped. Destroys A.
judge_flypast
        lda     level_flags
        coma
        bita    #LEVEL_IS_FLYPAST
        bne     1F
        lda     level_marks
        bita    #MARK_ESCAPED
1       rts

; Reports the feats of a whole level.
note_level_feats
        ldb     level
        incb
        NOTE_FEAT "level_cleared"
        ldb     level_marks
        andb    #MARK_MOVED
        eorb    #MARK_MOVED
        NOTE_FEAT "statue"
        lda     level_flags
        bita    #LEVEL_IS_FLYPAST
        beq     1F
        ldb     level_marks
        andb    #MARK_FIRED
        eorb    #MARK_FIRED
        NOTE_FEAT "pacifist"
1
        if      HAS_MODES
        lda     game_mode
        cmpa    #MODE_TOGETHER
        bne     1F
        ldb     level
        incb
        NOTE_FEAT "together"
1
        endif
        rts

; Keeps the gun from firing for some rounds. Destroys A.
hold_fire
        lda     #$FF
        sta     gun_clearance
        rts

; The tally is on show.
show_tally
        ldx     #draw_tally             ; not before now: the last round still drew the volleys
        stx     banner
        bsr     hold_fire
        dec     director_timer
        bne     level_over
; Ends the level, or the player's turn, with this round. Destroys X.
end_level
        ldx     #level_over
        stx     director
; The director of a level that ends with this round.
level_over
        rts

; Leaves with this frame drawn, so that the picture never blinks between levels. A ship that
; is lost as the level is won has cost its life already, and the level stays won. Never returns.
leave_field
        lda     level_is_won
        beq     1F
        lda     lives
        beq     1F
        lda     demo_mode
        bne     1F
        bsr     pay_all_due
        jmp     level_cleared
1       jsr     wait_frame              ; this one may be full
        bsr     pay_all_due
        lda     demo_mode
        lbeq    turn_over
        lda     #STAGE_TITLE
        jmp     goto_stage

; Rolls the last points on to the score. Destroys D and X.
pay_all_due
        jsr     roll_score
        ldd     points_due
        bne     pay_all_due
        rts

; The mission: a briefing, a fight against the clock, and its result.

BRIEFING_FRAMES equ 150
FIGHT_FRAMES    equ 1750
RESULT_FRAMES   equ 150
FIRST_SHIELDS   equ 6           ; less the difficulty
FIRST_MISSILES  equ 3
FEWEST_KILLS    equ 3           ; plus the difficulty and a third of the sortie
VICTORY_POINTS  equ $5000

; Sets the task from the level and the difficulty, and shows the briefing. Destroys D, X, Y, U.
start_mission
        lda     level
        ldb     #26                     ; a tenth
        mul
        sta     sortie
        ldb     #86                     ; a third
        mul
        adda    difficulty
        adda    #FEWEST_KILLS
        ldb     #FIRST_SHIELDS
        subb    difficulty
        std     kills_needed
        lda     #FIRST_MISSILES
        sta     missiles_left
        jsr     start_sky
        ldu     #briefing_message
        ldd     #BRIEFING_FRAMES
        ldx     #begin_fight

; In: U = the message to show, or 0; D = for how many frames; X = the routine to run then.
set_phase
        stu     mission_message
        std     mission_clock
        stx     mission_next
        rts

; Follows the briefing.
begin_fight
        ldu     #0
        ldd     #FIGHT_FRAMES
        ldx     #end_fight
        bra     set_phase

; Clears space and gives the reward or the penalty.
end_fight
        ldx     #raiders
1       cmpx    #sky_bodies
        bne     2F
        ldx     #bolt
2       clr     BODY_STATUS,x
        leax    BODY_SIZE,x
        cmpx    #bodies_end
        blo     1B
        lda     cockpit_shields
        bne     3F
        ldu     #shot_down_message
        lda     lives
        deca
        ble     4F
        sta     lives
        bra     4F
3       ldu     #escaped_message
        lda     kills_needed
        bne     4F
        lda     #FEAT_PURSUIT
        bsr     add_feat
        ldd     #VICTORY_POINTS
        jsr     add_score
        ldx     #pickup_life
        jsr     grant_pickup
        ldx     #sfx_extra_life
        jsr     play_effect
        ldu     #victory_message
4       ldd     #RESULT_FRAMES
        ldx     #pursuit_over
        bra     set_phase

; In: A = a FEAT_ bit. Destroys A.
add_feat
        ora     feats
        sta     feats
        rts

; Runs the clocks, and brings in a ship when one is due. Destroys D, X, Y, U.
run_mission
        inc     mission_tick
        ldx     #arrival_wait
1       lda     ,x+
        beq     2F
        dec     -1,x
2       cmpx    #mission_waits_end
        blo     1B
        ldx     mission_clock
        leax    -1,x
        stx     mission_clock
        bne     3F
        jmp     [mission_next]
3       lda     arrival_wait
        ora     mission_message
        ora     mission_message+1
        bne     5F
        ldx     #raiders
4       lda     BODY_STATUS,x
        lbpl    bring_in_ship
        leax    BODY_SIZE,x
        cmpx    #sky_bodies
        blo     4B
5       rts

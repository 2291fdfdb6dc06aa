; Scoring. A thing's worth is a byte. It pays that times the multiplier on show, times the difficulty's pay.
; The points wait in points_due, and roll on to the score a step in each round.

CHAIN_ROUNDS    equ 30          ; a longer pause between kills breaks the chain
CHAIN_STEP      equ 8           ; so many kills add one to the multiplier...
CHAIN_BOOST_MOST equ 9-MULTIPLIER_MOST  ; ...as far as one digit allows
RISK_LINE       equ 16          ; an enemy on the wing below this is a diver: it pays double
KILL_CHARGE     equ 3           ; for the lance
DIVER_CHARGE    equ 8
LANCE_WORTH     equ 2           ; each kill of a thrust is worth this much more than the one before
SQUAD_WORTH     equ 40

; Pays for the kill of the enemy at Y. Destroys D and X.
reward_kill
        inc     kills
        bne     1F
        dec     kills
1       ldx     ENEMY_KIND,y
        ldb     KIND_WORTH,x
        bsr     pay_points
        lda     KIND_CLASS,x
        cmpa    #CLASS_BUG
        bne     1F
        ldb     #1
        NOTE_FEAT "bug_down"
        bra     2F
1       lda     ENEMY_PLACE,y
        anda    #PLACE_AT_HOME
        ora     KIND_CLASS,x
        bne     2F
        lda     ENEMY_Y,y
        cmpa    #RISK_LINE
        bge     2F
        ldb     KIND_WORTH,x
        bsr     pay_points
        inc     divers_shot
        ldb     divers_shot
        NOTE_FEAT "divers"
        lda     #DIVER_CHARGE
        bra     3F
2       lda     #KILL_CHARGE
3       jsr     charge_lance
        bsr     extend_spree
        jsr     extend_chain
        jsr     leave_row
        bne     4F
        lda     ENEMY_PLACE,y           ; a row that is still arriving is not wiped out
        anda    #PLACE_ROW
        cmpa    entering_row
        bhs     4F
        inc     squads_wiped
        ldb     squads_wiped
        NOTE_FEAT "squads"
        ldx     #squad_text
        ldb     #SQUAD_WORTH

; Pays a worth, and shows its points after a text. In: B = the worth, X = the text. Destroys D and X.
pay_bonus
        bsr     rate_points
        pshs    d
        jsr     show_figure
        SOUND   sfx_bonus
        puls    d
        bra     1F

; Pays a worth. In: B = the worth. Destroys D.
pay_points
        bsr     rate_points
1       addd    points_due
        bcs     4F
        std     points_due
4       rts

; In: B = a worth. Out: D = its points.
rate_points
        pshs    b,x
        jsr     find_difficulty
        lda     DIFFICULTY_PAY,x
        ldb     pay_factor
        mul
        puls    a,x
        mul
        rts

; Counts the kill of the enemy at Y for the lance or the bomb, if either is out. Destroys D and X.
extend_spree
        lda     lance_is_out
        beq     1F
        ldx     ENEMY_KIND,y
        lda     KIND_CLASS,x
        cmpa    #CLASS_DEBRIS
        bne     2F
        inc     rocks_lanced
        ldb     rocks_lanced
        NOTE_FEAT "rocks_lanced"
2       lda     spree
        inc     spree
        ldb     #LANCE_WORTH
        mul
        bsr     pay_points
        ldb     spree
        NOTE_FEAT "lance_kills"
        rts
1       lda     bomb_time
        beq     1F
        inc     spree
        ldb     spree
        NOTE_FEAT "bomb_kills"
1       rts

; Counts a kill for the chain. Destroys D and X.
extend_chain
        lda     #CHAIN_ROUNDS
        sta     chain_time
        ldb     chain
        incb
        beq     1F
        stb     chain
        NOTE_FEAT "chain"
1       rts

; Lets the chain run out, and works out `pay_factor`. Destroys D.
age_chain
        ldb     chain
        beq     2F
        dec     chain_time
        bne     1F
        clrb
        stb     chain
1       lda     #256/CHAIN_STEP
        mul
        tfr     a,b
        cmpb    #CHAIN_BOOST_MOST
        bls     2F
        ldb     #CHAIN_BOOST_MOST
2       addb    multiplier
        stb     pay_factor
        rts

; Moves the largest power of ten that is due on to the score, and announces a ship that this wins.
; Destroys D and X.
roll_score
        ldd     points_due
        beq     2F
        ldx     #powers_of_ten-2
1       leax    4,x
        cmpd    ,x
        blo     1B
        subd    ,x
        std     points_due
        ldd     2,x
        ldx     lives
        ADJACENT lives,level,1
        jsr     add_points
        cmpx    lives
        beq     2F
        ldb     lives
        NOTE_FEAT "lives"
        SOUND   sfx_extra_life
        ldx     #pickup_life+PICKUP_SIZE
        jmp     show_notice
2       rts

; Each in binary, then in BCD but for the first.
powers_of_ten
        fdb     10000,1000,$1000,100,$100,10,$10,1,1

squad_text
        fcn     "SQUAD "

; The serpent: a head, and a chain of coils that each repeat the moves of the one before.
;
; A hit on any coil burns the tail away, and the head is armoured. In the third phase
; the coils that are left harden, and only the head can be hurt.

SERPENT_Y       equ 44
SERPENT_TOP     equ SERPENT_Y+50 ; of its figure of eight, where it arrives
SERPENT_JAWS    equ 14          ; half width
SERPENT_NECK_Y  equ 22
SERPENT_NECK    equ 2           ; links behind the head, which hides them
MOST_COILS      equ 14
TAPER           equ 4           ; the last coils that shrink
BOMB_RELIEF     equ BOMB_DAMAGE*3/4|0   ; a bomb reaches every coil, so each feels a quarter

; A link's own field: the address of the next four places that it will take. They lie in the unused records.
LINK_TRAIL      equ 8
TRAIL_SIZE      equ 8
LINKS           equ SERPENT_NECK+MOST_COILS
serpent_trails  equ enemies+(LINKS+2)*ENEMY_SIZE
        ASSERT  serpent_trails+LINKS*TRAIL_SIZE<=enemies+ENEMY_SLOTS*ENEMY_SIZE,"the_serpent_does_not_fit_the_records"

coils_left      equ boss_own            ; counts down along the chain in each round
serpent_trail   equ boss_own+1          ; the place that the link before has just left
coil_class      equ boss_own+3

serpent_record
        fdb     frames_boss_serpent,serpent_head
        fcb     4,SERPENT_TOP,1+LINKS,72

coil_kind
        fdb     frames_boss_coil

; It arrives wound up behind its head.
boss_serpent
        ldu     #serpent_record
        jsr     start_boss
        ldu     #serpent_trails+LINKS*TRAIL_SIZE
1       leay    ENEMY_SIZE,y
        ldd     #(SERPENT_TOP+SERPENT_NECK_Y)<<8
        std     ENEMY_Y,y
        tfr     d,x
        pshu    d,x
        pshu    d,x
        stu     LINK_TRAIL,y
        ldd     #serpent_neck
        cmpy    #boss_head+SERPENT_NECK*ENEMY_SIZE
        bls     2F
        ldd     #coil_kind
        std     ENEMY_KIND,y
        ldd     #(UNHURT<<8)|CLASS_BOSS
        std     ENEMY_HP,y
        ldd     #serpent_coil
2       std     ENEMY_BEHAVIOUR,y
        cmpy    #boss_head+LINKS*ENEMY_SIZE
        blo     1B
        rts

; The head's turn. It also says which links can be hurt, and how many coils are left.
serpent_head
        jsr     begin_boss_turn
        jsr     boss_phase
        cmpb    #LAST_PHASE
        ldd     #(CLASS_SHIELD<<8)|CLASS_BOSS
        blo     1F
        exg     a,b
1       sta     ENEMY_CLASS,y
        stb     coil_class
        ldb     #SERPENT_JAWS
        jsr     test_span
        jsr     take_damage
        jsr     draw_health

        lda     boss_health
        cmpa    #THIRD_PHASE
        bhi     1F
        lda     #THIRD_PHASE+1
1       ldb     #256*MOST_COILS/FULL_HEALTH|0
        mul
        adca    #1
        sta     coils_left
        ldd     ENEMY_Y,y
        cmpa    danger_line
        bge     1F
        jsr     touch_ship
1       lda     LUNGE_LEGS,y
        bne     2F
        jsr     wind_up
        bcc     2F
        ldd     ENEMY_Y,y
        cmpa    #FIRE_LINE
        blt     1F
        jsr     fire_fan
1       jsr     boss_phase
        decb
        beq     2F
        lda     #WHOLE_LUNGE
        ldb     ship_x
        std     LUNGE_LEGS,y
2       jsr     draw_hull_right

        ldd     ENEMY_Y,y
        adda    #SERPENT_NECK_Y
        std     serpent_trail
        ldb     round_count             ; a figure of eight
        tfr     b,a
        lsla
        adda    #QUARTER_TURN
        jsr     cosine_and_sine
        asra
        adda    #SERPENT_Y
        stb     scratch                 ; seven eighths keeps its frills on the screen
        asrb
        asrb
        asrb
        negb
        addb    scratch
        jsr     lunge_or_return
        jmp     end_boss_turn

; The turn of a link that is neither drawn nor tested.
serpent_neck
        bsr     follow_link
        jmp     next_enemy

; A coil's turn. One past the end of the tail bursts.
serpent_coil
        dec     coils_left
        bgt     1F
        jsr     take_damage
        jsr     destroy_part
        jmp     bursting
1       ldb     coil_class
        stb     ENEMY_CLASS,y
        jsr     place_and_test
        ldb     ENEMY_HP,y
        cmpb    #UNHURT
        beq     2F
        lda     bomb_time
        beq     1F
        addb    #BOMB_RELIEF
        bcs     1F
        stb     ENEMY_HP,y
1       jsr     take_damage
        bra     1F
2       lda     coils_left
        suba    #TAPER
        bhs     1F
        adda    small_timer
        sta     <VIA_T1_LOW
1       bsr     follow_link
        jmp     finish_upright

; Moves the link at Y to where the one before it was five rounds ago. Destroys D and X.
follow_link
        pshs    u
        ldb     round_count
        lslb
        andb    #%110
        ldx     LINK_TRAIL,y
        abx
        ldu     ,x
        ldd     serpent_trail
        std     ,x
        ldd     ENEMY_Y,y
        std     serpent_trail
        stu     ENEMY_Y,y
        puls    u,pc

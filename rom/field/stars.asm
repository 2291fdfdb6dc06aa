; The stars: the only thing that a busy frame leaves out. The shots are selected on the way to
; the first two, or to the first alone after a frame that was all but full.
;
; A star needs no RAM: its y follows from round_count.

STAR_Y          equ 0
STAR_X          equ 1
STAR_SPEED      equ 2
STAR_SIZE       equ 3
STAR_TIME       equ 3           ; another star needs timer 2's high byte at least this

; Chooses this round's shots for every band. Destroys D, X, Y, U.
select_shots
        ZERO_BEAM
        ldb     #BRIGHT_STARS
        jsr     set_brightness
        lda     lowest_enemy
        cmpa    #NO_VOLLEY              ; the end of the list must count as below it
        bne     1F
        inc     lowest_enemy
1       ldy     #stars
        jsr     aim_at_star
        lda     laser_rounds
        beq     select_block_1
        jsr     select_laser
        jsr     light_star
        jsr     place_star
        jmp     light_star
select_block_1
        INITIALIZE_SHOT_TEST_MOVE_BLOCK 1
select_block_1_end
        lda     time_to_spare
        beq     select_block_2
        ldy     #stars+STAR_SIZE
        jsr     light_star
        jsr     place_star
select_block_2
        INITIALIZE_SHOT_TEST_MOVE_BLOCK 2
select_block_2_end

; Lights the star that the beam is going to. Destroys B.
light_star
        WAIT_RAMP
        ldb     #SHIFT_DOT
        stb     <VIA_SHIFT
        rts

; Sends the beam to the star at Y, and steps Y on. Destroys D and X.
place_star
        ZERO_BEAM
aim_at_star
        lda     round_count
        ldb     STAR_SPEED,y
        mul
        negb
        addb    STAR_Y,y
        tfr     b,a
        ldb     STAR_X,y
        leay    STAR_SIZE,y
        jmp     aim_beam

; Draws the other stars for as long as the frame has time. Destroys D, X, Y.
draw_spare_stars
        ldy     #stars+2*STAR_SIZE
        bsr     frame_has_time
        anda    #~1                     ; leaves C
        sta     time_to_spare
        blo     2F
        ldb     #BRIGHT_STARS
        jsr     set_brightness
1       bsr     place_star
        bsr     light_star
        cmpy    #stars_end
        beq     2F
        bsr     frame_has_time
        bhs     1B
2       rts

; Out: C is clear if there is time for one more star; A = the time left, in 256 cycles.
frame_has_time
        lda     <VIA_T2_HIGH
        bpl     1F
        clra                            ; it has run out
1       cmpa    #STAR_TIME
        rts

stars   fcb     10,-70,2
        fcb     -90,58,1
        fcb     70,96,3
        fcb     -30,-22,1
        fcb     110,-112,1
        fcb     -120,20,2
        fcb     44,118,1
        fcb     -60,-94,3
        fcb     95,76,2
        fcb     -5,-46,2
        fcb     25,38,1
        fcb     -104,-4,3
        fcb     60,-124,2
        fcb     -48,106,2
stars_end

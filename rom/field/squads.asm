; The director's phases for a level's waves. Each row of the formation is a squad
; that flies in along its own path. Every second wave is the mirror image of the one before.

MEMBER_ROUNDS   equ 10          ; between two members of a squad
SQUAD_ROUNDS    equ 45          ; between two squads
FLYPAST_ROUNDS  equ 90
MOST_ARRIVING   equ 8           ; the frame budget allows for no more out of formation

; Starts the next wave, or the storm that stands for it. Destroys D and X.
start_wave
        ldx     level_record
        ldb     LEVEL_RECORDS,x
        subb    LEVEL_MEMBERS,x
        lda     #ENEMY_SIZE
        mul
        addd    #enemies                ; rocks and bugs have the first records
        std     next_record
        leax    LEVEL_SIZE,x
        stx     squad
        clr     squad_row
        clr     squad_column
        lda     level_flags
        bita    #LEVEL_IS_STORM
        beq     1F
        ldx     #weather_storm
        clra
        jmp     begin_phase
1       ldx     #send_squads
        lda     #MEMBER_ROUNDS
        jmp     begin_phase

; Sends in the next member, when it is due. Destroys D, X, Y, U.
send_squads
        jsr     send_weather
        dec     director_timer
        bne     2F
        inc     director_timer
        lda     flying_count
        cmpa    #MOST_ARRIVING
        bhs     2F
        ldu     squad
        ldb     squad_column
        cmpb    #FORMATION_COLUMNS
        beq     next_squad
        inc     squad_column
        ldx     #column_order
        abx
        lda     ROW_COLUMNS,u
        bita    FORMATION_COLUMNS,x
        bne     send_member
2       rts

; In: U = the row record that has been sent. The bugs follow the last squad of the last wave.
next_squad
        clr     squad_column
        lda     ROW_ENTRY,u
        leau    ROW_SIZE,u
        stu     squad
        inc     squad_row
        bita    #ROW_IS_LAST
        bne     1F
        ldb     #SQUAD_ROUNDS
        lda     level_flags
        bita    #LEVEL_IS_FLYPAST
        beq     2F
        ldb     #FLYPAST_ROUNDS
2       stb     director_timer
        rts
1       ldx     #await_wave
        stx     director
        lda     waves_left
        deca
        lbeq    send_bugs
        rts

; In: U = the row record, X = the member's entry in column_order.
send_member
        ldy     next_record
        leay    ENEMY_SIZE,y
        sty     next_record
        leay    -ENEMY_SIZE,y
        lda     #MEMBER_ROUNDS
        sta     director_timer
        lda     squad_row
        lsla
        sta     ENEMY_ROW,y
        nega
        adda    ,x
        sta     ENEMY_COLUMN,y

        lda     ROW_ENTRY,u
        bita    #ROW_FROM_BOTH_SIDES
        beq     1F
        ldb     squad_column            ; column_order takes the sides in turn
        comb
        bra     2F
1       ldx     level_record
        ldb     LEVEL_WAVES,x
        subb    waves_left
        bita    #ROW_IS_MIRRORED
        beq     2F
        comb
2       andb    #1
        stb     ENEMY_MIRROR,y

        ldx     ROW_KIND,u
        jsr     enlist
        bne     1F
        ldx     level_record
        adda    LEVEL_TOUGHNESS,x
        sta     ENEMY_HP,y
        inc     enemies_left
1       ldb     ROW_ENTRY,u
        andb    #ROW_PATH
        bsr     find_path
        ldd     ,x++
        tst     ENEMY_MIRROR,y
        beq     1F
        negb
1       std     ENEMY_Y,y
        NOTE_LOWEST
        lda     ,x+
        tst     ENEMY_MIRROR,y
        beq     1F
        nega
        adda    #HEADING_MIRROR
1       sta     ENEMY_HEADING,y
        jmp     take_off

; Gives the record at Y the kind at X. Out: A = its hit points; Z is set if its class is normal.
enlist  stx     ENEMY_KIND,y
        ldd     KIND_HP,x
        std     ENEMY_HP,y
        tstb
        rts

; In: B = a path's number. Out: X = the path. Destroys B.
find_path
        lslb
        ldx     paths
        abx
        ldx     ,x
        rts

; The columns fill from the middle outward: each one's offset in `formation`, then each one's bit.
COLUMN_0        equ formation_columns-formation
column_order
        fcb     COLUMN_0+6,COLUMN_0+8,COLUMN_0+4,COLUMN_0+10,COLUMN_0+2,COLUMN_0+12,COLUMN_0,COLUMN_0+14
        fcb     $10,$08,$20,$04,$40,$02,$80,$01

; Waits for the wave to fall.
await_wave
        jsr     send_weather
        lda     enemies_left
        bne     1F
        ldx     #enemies
        stx     next_record
        ldx     #break_shields
        stx     director
1       rts

; Shields fall with the last enemy that they guarded, one record a round.
break_shields
        ldy     next_record
        cmpy    enemies_end
        beq     next_wave
        leax    ENEMY_SIZE,y
        stx     next_record
        lda     ENEMY_CLASS,y
        cmpa    #CLASS_SHIELD
        lbeq    remove_enemy
        rts

; A level of debris alone. Each of its waves is a stretch of time.
weather_storm
        jsr     send_weather
        dec     director_timer
        bne     1B
        dec     waves_left
        bne     1B
        jmp     win_level

next_wave
        dec     waves_left
        lbne    start_wave
        jmp     win_level

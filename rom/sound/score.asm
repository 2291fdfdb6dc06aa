; Reading the tune. A frame does one job for one part, so no frame is slow: the last six
; frames of a tick find each part's next phrase, and then start each part's next note.
;
; A tune is the first tick_phase of a tick and the addresses of its three order lists.
; An order entry is a base pitch and the distance on to a phrase; a negative word leads back.
; A phrase is an instrument, its notes and a zero. A note is a CODE_ times 8, plus its ticks less one.

NOTE_TICKS      equ $07

; Does this frame's job. Destroys D, X, U.
sound_think_score
        ldb     tick_phase
        subb    #PART_SIZE
        bcc     1F
        ldb     [current_tune]
1       stb     tick_phase
        ldx     #lead_part
        cmpb    #3*PART_SIZE
        bhs     next_phrase
        abx
        dec     PART_WAIT,x
        bpl     3F
        ldu     PART_PHRASE,x
        lda     ,u
        anda    #NOTE_TICKS
        sta     PART_WAIT,x
        ldb     ,u+
        stu     PART_PHRASE,x
        lsrb
        lsrb
        lsrb
        subb    #CODE_PITCHES
        blo     unpitched_note
        addb    PART_BASE,x
        stb     PART_PITCH,x
        ldb     PART_INSTRUMENT,x
2       cmpx    #backing_part
        beq     start_backing
        stb     PART_SHAPE,x
3       rts

; In: B = the code less CODE_PITCHES; X = the part. A rest is the sound at offset 0.
unpitched_note
        cmpb    #CODE_TIE-CODE_PITCHES
        beq     3B
        ldu     #drum_kit+CODE_PITCHES-CODE_REST
        ldb     b,u
        bra     2B

; The step is fetched next frame, so it sounds together with the bass's note.
; In: B = an offset in backing_sounds.
start_backing
        lda     effect_priority
        bne     1F
        sta     effect_control
        ldx     #backing_sounds-1
        abx
        stx     effect_cursor
1       rts

; In: B = tick_phase; X = lead_part.
next_phrase
        subb    #3*PART_SIZE
        cmpb    #(BUSY_PHASES-3)*PART_SIZE
        bhs     2F
        leau    b,x
        lda     [PART_PHRASE,u]
        bne     2F
        ldx     PART_ORDER,u
        ldd     ,x
        bpl     1F
        leax    d,x
        ldd     ,x
1       leax    2,x
        stx     PART_ORDER,u
        abx
        ldb     ,x+
        std     PART_BASE,u
        stx     PART_PHRASE,u
2       rts

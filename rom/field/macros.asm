; Macros that the field's routines share.

; Starts pulling the beam to the centre. It may follow a sprite's return at once. Destroys B.
ZERO_BEAM macro
        ldb     #PCR_ZERO
        stb     <VIA_PCR
        endm

; As a jump to next_enemy, 4 cycles sooner.
NEXT_ENEMY macro
        ZERO_BEAM
        leay    ENEMY_SIZE,y
        jmp     [ENEMY_BEHAVIOUR,y]
        endm

; Keeps lowest_enemy, which the next round's selection uses. In: A = an enemy's new y. 8 or 13 cycles.
NOTE_LOWEST macro
        cmpa    lowest_enemy
        bge     9910F
        sta     lowest_enemy
9910
        endm

; Out: A = y, B = x of the place in the formation of the enemy at Y. Destroys X. 31 cycles.
FORMATION_PLACE macro
        ldx     #formation
        ldb     ENEMY_ROW,y
        abx
        ldb     ENEMY_COLUMN,y
        ldd     b,x
        adda    ,x
        addb    1,x
        endm

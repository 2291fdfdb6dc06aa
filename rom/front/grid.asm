; A grid of icons, four to a row, with a cursor: the shop's shelves and the achievements.

GRID_COLUMNS    equ 4
GRID_LEFT       equ -81
GRID_TOP        equ 70
CELL_WIDTH      equ 54
CELL_HEIGHT     equ 44

; Moves the cursor by the stick, and draws the grid.
; In: Y = cells; B = how many; X = a routine that sets B to the brightness of the cell at Y,
; numbered `item`, and keeps Y. Out: Y = the cell under the cursor. Destroys D, X, U.
draw_grid
        stx     cell_brightness
        stb     cell_count
        lda     stick_step
        lsla
        lsla
        adda    stick_step+1
        ldx     #cursor
        jsr     step_choice
        clr     item
1       jsr     [cell_brightness]
        jsr     set_brightness
        ldu     [CELL_PICKUP,y]         ; a pickup's record starts with its sprite
        bsr     show_in_cell
        lda     item
        cmpa    cursor
        bne     2F
        sty     chosen_cell
        jsr     use_bright_beam
        ldu     #sprite_menu_cursor
        bsr     show_in_cell
2       leay    CELL_SIZE,y
        inc     item
        dec     cell_count
        bne     1B
        ldy     chosen_cell
        jmp     use_bright_beam

; In: U = sprite, for the cell numbered `item`. Destroys D, X, U.
show_in_cell
        lda     item
        anda    #-GRID_COLUMNS
        ldb     #-CELL_HEIGHT/GRID_COLUMNS
        mul
        addb    #GRID_TOP
        pshs    b
        lda     item
        anda    #GRID_COLUMNS-1
        ldb     #CELL_WIDTH
        mul
        addb    #GRID_LEFT
        puls    a
        jmp     show_medium

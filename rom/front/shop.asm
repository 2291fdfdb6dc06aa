; The shop. Button 1 buys and button 4 leaves, so a player who is still firing buys nothing.

WARE_Y          equ -70
PRICE_Y         equ -92
PURSE_X         equ 88

shop_page
        HEADING SCREEN_SHOP,FIRE_LOCK,HEADING_Y,"SHOP"
        LINE    HINT_Y,"1: BUY   4: GO"
        fcb     0

; Destroys D, X, Y, U.
shop_screen
        ldx     #tune_shop
        ldu     #shop_page
        jsr     open_screen_with_tune
1       ldy     #shop_items
        ldb     #SHOP_ITEMS
        ldx     #ware_brightness
        jsr     draw_grid
        ldx     CELL_TEXT,y
        lda     #WARE_Y
        jsr     show_large_line
        bsr     show_price
        ldu     #money_label
        ldb     money
        jsr     number_text
        ldd     #((HEADING_Y+4)<<8)|PURSE_X
        jsr     draw_text
        jsr     screen_frame
        bne     3F
        bita    #BUTTON_1
        beq     1B
        ldy     chosen_cell
        bsr     can_buy
        ldx     #sfx_refuse
        bcs     2F
        stb     money
        ldx     CELL_PICKUP,y
        jsr     grant_pickup
        ldx     #sfx_menu_pick
2       jsr     play_effect
        bra     1B
3       rts

; In: Y = cell. Destroys D, X, U.
show_price
        bsr     would_change
        bne     1F
        ldx     #owned_label
        lda     #PRICE_Y
        jmp     show_line
1       ldu     #money_label
        lda     #PRICE_Y
        ldb     CELL_FIGURE,y
        jmp     show_numbered

; In: Y = cell. Out: B = bright if it can be bought. Destroys A, X, U.
ware_brightness
        bsr     can_buy

; Out: B = the brightness of a cell: dim if C is set.
dim_if_carry
        ldb     #BRIGHT_PLAYER
        bcc     1F
        ldb     #BRIGHT_DIM
1       rts

; In: Y = cell. Out: C is set if it costs too much or would change nothing; else B = the
; money that would be left. Destroys A, X, U.
can_buy
        bsr     would_change
        beq     1F
        ldb     money
        subb    CELL_FIGURE,y
        rts
1       comb
        rts

; Tries a pickup and takes it back. In: Y = cell. Out: Z is set if it changes nothing. Destroys D, X, U.
would_change
        ldx     CELL_PICKUP,y
        ldu     #player
        ldb     PICKUP_VARIABLE,x
        leau    b,u
        lda     ,u
        pshs    a
        jsr     grant_pickup
        ldb     ,u
        lda     ,s
        sta     ,u
        cmpb    ,s+
        rts

money_label
        fcc     "$",0
owned_label
        fcc     "OWNED",0

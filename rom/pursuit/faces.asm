; The shaper's third step: which faces show. It goes on into edges.asm.

; A face shows if its corners run clockwise on the screen. In: U = the blueprint's faces.
find_faces
        pulu    a
        sta     shaper_count
        clr     faces_shown
        ldy     #points
1       jsr     offer_to_stop
        ldd     ,u++
        leax    a,y
        ldd     b,y
        suba    ,x
        subb    1,x
        std     edge_from
        lda     ,u+
        ldd     a,y
        suba    ,x
        subb    1,x
        stb     edge_to
        ldb     edge_from+1
        jsr     multiply
        std     total
        lda     edge_from
        ldb     edge_to
        jsr     multiply
        coma
        comb
        addd    total
        lsla
        rol     faces_shown
        dec     shaper_count
        bne     1B

; Judging the rules of data/achievements.toml, and announcing each as it is won.

NOTICE_FRAMES   equ 75
NOTICE_Y        equ 32

; Judges `feats` and the player: 1,700 cycles, and whole frames for what is won. Destroys D, X, Y, U.
judge_achievements
        ldu     #achievement_rules
        ldd     #1
1       pshs    d                       ; this achievement's bit
        leau    RULE_SIZE,u
        lda     feats
        coma
        bita    RULE_FEATS-RULE_SIZE,u
        bne     3F
        ldx     #player
        ldb     RULE_VARIABLE-RULE_SIZE,u
        ldb     b,x
        cmpb    RULE_LEAST-RULE_SIZE,u
        blo     3F
        ldd     achievements
        ora     ,s
        orb     1,s
        cmpd    achievements
        beq     3F
        std     achievements
        bsr     announce_achievement
3       tst     ,u+
        bne     3B
        puls    d
        lslb
        rola
        cmpu    #achievement_rules_end
        blo     1B
        rts

; In: U = its name. Destroys D, X, Y.
announce_achievement
        ldx     #sfx_achievement
        jsr     play_effect
        ldb     #NOTICE_FRAMES
        pshs    b,u
1       jsr     end_frame
        ldb     #BRIGHT_PLAYER
        jsr     set_brightness
        ldx     #2F
        ldd     #NOTICE_Y<<8
        jsr     draw_text
        ldx     1,s
        clra
        clrb
        jsr     draw_text_large
        dec     ,s
        bne     1B
        puls    b,u,pc
2       fcc     "ACHIEVED",0

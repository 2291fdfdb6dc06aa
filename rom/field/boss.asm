; What the four bosses share. docs/bosses.md has their rules.
;
; A boss's head is the first enemy record. Its behaviour makes four calls, and does its own
; work in the three beam waits between them:
;
;       jsr     begin_boss_turn         ; then test the shots
;       jsr     draw_health             ; then attack
;       jsr     draw_hull_right         ; then move
;       jmp     end_boss_turn

boss_head       equ enemies

boss_health     equ boss_ram            ; notches of the bar
boss_notch      equ boss_ram+1          ; the damage that one notch takes
boss_wear       equ boss_ram+2          ; damage towards the next notch
boss_clock      equ boss_ram+3          ; rounds to the next attack, or to the end of its death
boss_fade       equ boss_ram+4          ; how dim and how small it is
boss_flinch     equ boss_ram+5          ; rounds left of its recoil from a hit
boss_sway       equ boss_ram+6          ; a phase
boss_split      equ boss_ram+7          ; how far each half of the hull is from the middle

FULL_HEALTH     equ 64
SECOND_PHASE    equ 42          ; each starts when boss_health falls to this
THIRD_PHASE     equ 20
MIDDLE_PHASE    equ 2           ; as boss_phase numbers them
LAST_PHASE      equ 3
RECORDS_TO_BURN equ 16          ; with fewer, its death has too few explosions
WARNING_ROUNDS  equ 32
UNHURT          equ 255         ; a part's ENEMY_HP, once take_damage has read it

; A boss's record in ROM, which is its head's ENEMY_KIND.
BOSS_HULL       equ 0           ; the frames_ of its right half, at the medium scale
BOSS_BEHAVIOUR  equ 2
BOSS_SCORE      equ 4           ; in BCD
BOSS_Y          equ 6
BOSS_RECORDS    equ 7
BOSS_BULK       equ 8           ; its health is a quarter of this times the ship's firepower

; The second half of a head's record can stand as a record of its own, for armour.
ARMOUR          equ 8

        include "field/boss/arrival.asm"
        include "field/boss/turn.asm"
        include "field/boss/death.asm"
        include "field/boss/hits.asm"
        include "field/boss/drawing.asm"
        include "field/boss/motion.asm"

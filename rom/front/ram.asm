; The front's variables that outlive a stage.

; An entry of high_scores.
ENTRY_SCORE     equ 0           ; its first half byte is the difficulty, from 1; or 0 if that is unknown
ENTRY_INITIALS  equ SCORE_BYTES ; ENTRY_NEWEST, then three letters of five bits; 0 is A
ENTRY_SIZE      equ ENTRY_INITIALS+2
ENTRY_NEWEST    equ $80         ; marks the entry that was made last
ENTRIES         equ 5

QUEUED_MEDALS   equ 3

; What is saved. A change to its layout needs a new SAVE_VERSION.
record
settings                        ; of the calibration screen, each counted from 0
drain_setting   rmb 1
zero_setting    rmb 1
lag_setting     rmb 1
size_setting    rmb 1
chosen_difficulty rmb 1         ; at the title
chosen_mode     rmb 1           ; CHOICE_
music_off       rmb 1
progress                        ; what wiping the save forgets
furthest_sector rmb 1           ; from 0
medals          rmb MEDAL_PAGES ; a bit for each medal and secret, the first lowest
high_scores     rmb ENTRIES*ENTRY_SIZE ; the best first
best_attack     rmb SCORE_BYTES-1 ; the best score of score attack, in six BCD digits
resume_ship     rmb 5           ; the player at the last shop, as resume/ship.asm packs them; or 0
resume_score    rmb SCORE_BYTES ; its first half byte is the lance's charge, in eighths
RECORD_SIZE     equ *-record

screen          rmb 1           ; SCREEN_, or 0 in the field and the pursuit
medal_queue     rmb QUEUED_MEDALS ; the numbers of those won and not yet shown; then zeros

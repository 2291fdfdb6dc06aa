; The front's variables that outlive a stage.

; An entry of high_scores.
ENTRY_SCORE     equ 0
ENTRY_INITIALS  equ 3           ; three letters; 0 is A
ENTRY_SIZE      equ 6
ENTRIES         equ 5
INITIALS        equ ENTRY_SIZE-ENTRY_INITIALS

; What is saved. A change to its layout needs a new SAVE_VERSION.
record
settings                        ; of the calibration screen, each counted from 0
zero_setting    rmb 1
lag_setting     rmb 1
size_setting    rmb 1
furthest_sector rmb 1           ; from 0
achievements    rmb 2           ; a bit for each, the first lowest
high_scores     rmb ENTRIES*ENTRY_SIZE ; the best first
last_initials   rmb INITIALS
chosen_difficulty rmb 1         ; the title's three choices start with the record's last byte
RECORD_SIZE     equ *-record
chosen_players  rmb 1           ; 0 for one player
chosen_sector   rmb 1

screen          rmb 1           ; SCREEN_, or 0 in the field and the pursuit
new_entry       rmb 2           ; the entry of high_scores that was won last, or 0

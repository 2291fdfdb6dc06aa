; The sound driver.
sound_reset
sound_update
play_tune
play_effect
        rts

; The sound driver. docs/sound.md describes the data that it plays.
;
; The lead and the bass are the two voices, on PSG channels A and B; they take turns, one a frame.
; Channel C plays one run of steps at a time: an effect, or a drum or chord of the backing.

        include "sound/control.asm"
        include "sound/score.asm"
        include "sound/voice.asm"
        include "sound/effect.asm"
        include "sound/psg.asm"
        include "generated/instruments.asm"

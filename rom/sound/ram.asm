; The sound driver's variables.

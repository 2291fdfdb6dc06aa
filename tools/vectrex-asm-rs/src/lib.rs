//! A 6809 macro assembler in asm6809's dialect.

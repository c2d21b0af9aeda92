/* What each character means in a pasted grid, and how to name one that means nothing. */
#pragma once

#include "numbers/stream.h"

enum character_kind { DIGIT, MINUS, GAP, LINE_BREAK, LETTER, SYMBOL, CONTROL, THE_END };

enum character_kind kind_of(int32_t code);
bool is_quote(int32_t code);
/* The ASCII character that a full-width one, as Korean keyboards can type, or a typeset minus stands for. */
int32_t plain_form(int32_t code);

/* Each fails with the reason why the stream's next character cannot stand where it does. */
bool reject_character(struct stream *stream, bool follows_digits, struct position position, struct error *error);
bool reject_symbol(struct stream *stream, const char *symbols, struct position position, struct error *error);

/* What each character means in a pasted grid, and how to name one that means nothing. */
#pragma once

#include "numbers/stream.h"

enum character_kind { DIGIT, MINUS, GAP, LINE_BREAK, LETTER, SYMBOL, CONTROL, THE_END };

enum character_kind kind_of(int32_t code);

/* Fails with the reason why the stream's next character cannot stand where it does. */
bool reject_character(struct stream *stream, bool follows_digits, struct position position, struct error *error);

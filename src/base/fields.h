/* The fields of a trace line. The library needs only libc, and its JSON holds only numbers and words of our own, so it
 * is written directly. Each function adds a comma and one field. */
#pragma once

#include "base/text.h"

void field_number(struct buffer *json, const char *name, int64_t number);
/* A string from 2^53 on, where JavaScript's numbers stop being exact. */
void field_total(struct buffer *json, const char *name, struct total total);
void field_word(struct buffer *json, const char *name, const char *word);
void field_flag(struct buffer *json, const char *name, bool flag);
void field_cell(struct buffer *json, const char *name, struct cell cell);

/* Separates an item from the one before it in a list, if there is one. */
void next_item(struct buffer *json);

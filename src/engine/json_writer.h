/* Writing the JSON of a trace. The library needs only libc, and that JSON holds only numbers and words of our own, so
 * it is written directly. Each function puts a comma before what it adds, where one is due. */
#pragma once

#include "base/text.h"

void json_key(struct buffer *json, const char *name);
void json_open(struct buffer *json, char bracket);

void json_number(struct buffer *json, int64_t number);
/* A string from 2^53 on, where JavaScript's numbers stop being exact. */
void json_total(struct buffer *json, struct total total);
void json_word(struct buffer *json, const char *word, size_t length);
void json_flag(struct buffer *json, bool flag);

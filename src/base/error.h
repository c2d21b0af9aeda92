/* A function that can fail returns false (or NULL) and says why in the caller's error. */
#pragma once

#include "base/text.h"

struct position {
    uint64_t line, column;
};

struct error {
    gridstep_language language;
    gridstep_error detail;
};

void set_error(struct error *error, gridstep_status code, struct position position, const struct argument *phrase);

/* Adds to the message. */
void extend_error(struct error *error, const struct argument *phrase);

static inline bool fail_with(struct error *error, gridstep_status code, struct position position,
                             const struct argument *phrase)
{
    set_error(error, code, position, phrase);
    return false;
}

/* Each returns false, for `return fail(...)`. */
#define fail(error, code, ...) fail_with(error, code, (struct position){0}, PHRASE(__VA_ARGS__))
#define fail_at(error, position, ...) fail_with(error, GRIDSTEP_BAD_INPUT, position, PHRASE(__VA_ARGS__))

static inline bool out_of_memory(struct error *error)
{
    return fail(error, GRIDSTEP_NO_MEMORY, TEXT("not enough memory", "메모리가 부족합니다"));
}

static inline bool has_failed(const struct error *error)
{
    return error->detail.code != GRIDSTEP_OK;
}

#include "base/error.h"

#include <string.h>

void set_error(struct error *error, gridstep_status code, struct position position, const struct argument *phrase)
{
    /* Built aside, because the phrase may quote the message that it replaces. */
    gridstep_error detail = {.code = code, .line = position.line, .column = position.column};
    write_phrase(detail.message, sizeof detail.message, error->language, phrase);
    error->detail = detail;
}

void extend_error(struct error *error, const struct argument *phrase)
{
    size_t length = strlen(error->detail.message);
    write_phrase(error->detail.message + length, sizeof error->detail.message - length, error->language, phrase);
}

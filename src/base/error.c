#include "base/error.h"

void set_error(struct error *error, gridstep_status code, struct position position, const struct argument *phrase)
{
    /* Built aside, because the phrase may quote the message that it replaces. */
    gridstep_error detail = {.code = code, .line = position.line, .column = position.column};
    write_phrase(detail.message, sizeof detail.message, error->language, phrase);
    error->detail = detail;
}

void extend_error(struct error *error, const struct argument *phrase)
{
    struct buffer message = buffer_resume(error->detail.message, sizeof error->detail.message, error->language);
    say_phrase(&message, phrase);
}

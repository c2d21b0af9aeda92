/* A second thread, lent by the program, since the library starts none. It only ever saves time: no result may depend on
 * whether a task is taken, or on when it runs. */
#pragma once

#include <stdint.h>

enum { WORTH_HELP = 1 << 18 }; /* numbers; for fewer, starting a thread costs more than it saves */

enum { CACHE_LINE = 64 }; /* what two threads write should not share one */

typedef uint64_t ticket; /* 0 stands for no task */

struct helper {
    /* Returns 0, and leaves the task undone, if the helper is busy or cannot work. */
    ticket (*offer)(struct helper *helper, void (*task)(void *context), void *context);
    /* Returns once that task is done. */
    void (*await)(struct helper *helper, ticket task);
};

/* `helper` may be NULL. */
static inline ticket offer_task(struct helper *helper, void (*task)(void *context), void *context)
{
    return helper ? helper->offer(helper, task, context) : 0;
}

static inline void await_task(struct helper *helper, ticket *task)
{
    if (*task)
        helper->await(helper, *task);
    *task = 0;
}

#pragma once

#include <stdbool.h>

struct screen_size {
    int rows, cols;
};

/* A terminal that understands escape sequences. */
bool is_terminal(int descriptor);
/* For standard output; respects NO_COLOR. */
bool wants_colour(void);
/* Of standard output; 24 x 80 if it is no terminal. */
struct screen_size screen_size(void);

/* Takes over the whole screen and the keyboard. Signals, Ctrl-Z among them, give both back first. */
bool screen_enter(void);
void screen_leave(void);

/* Ordinary keys are their own byte. */
enum {
    KEY_CLOSED = 256,
    KEY_TIMEOUT,
    KEY_REDRAW,
    KEY_UP,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_ESCAPE
};

/* A negative time waits for ever. */
int read_key(int milliseconds);

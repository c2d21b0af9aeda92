/* This process, and the machine that it runs on. */
#pragma once

/* The first thing that `main` does. */
void prepare_process(void);

/* NULL if the user has none. */
const char *home_folder(void);
int processor_count(void);
/* From any origin; it never goes back. */
double seconds_now(void);

/* The part of watching a process that differs between systems. */
#pragma once

#include "base/compiler.h"

/* What a running process and its descendants use now; zeros where the system does not say. */
struct usage {
    double cpu_seconds;
    uint64_t resident_bytes;
    bool is_runnable; /* some thread has a processor, or waits for one */
};

struct usage usage_of(int process);
/* Of the process alone, and cheap. */
double cpu_seconds_of(int process);
/* Adopts orphans, where the system can, so that kill_strays finds those that left their process group. */
void adopt_orphans(void);
/* Kills every child but one, which may be 0. */
void kill_strays(int spared);

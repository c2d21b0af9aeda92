/* Time-outs: whether one stands, and whether the program never ends or is only slow. */
#pragma once

#include "check/state.h"

/* Spends the judge's allowance on a trial that was stopped, unless it has had that. It may then end in time. */
bool confirm_time_out(struct check *check, int job, struct trial *trial);
/* Shrinks and confirms the search's time-out; or takes it back, and leaves the search to go on from that case. */
bool settle_time_out(struct check *check);

void explain_time_out(const struct check *check, struct buffer *cause);
bool note_slowness(struct check *check);

/* Runs the programs in examples/ inside the test, where thousands of runs are cheap and need no process. */
#pragma once

#include <stdio.h>

#include "support.h"

/* What scanf and printf stand for while a plain solution runs. */
extern FILE *plain_input, *plain_output;

int plain_bomb(void);
int plain_dice(void);
int plain_shark(void);
int plain_tornado(void);

/* Stores what the problem's plain solution prints, or returns false if it has no wrapper here. */
bool plain_answer(const gridstep_problem *problem, const struct bytes *input, struct bytes *answer);

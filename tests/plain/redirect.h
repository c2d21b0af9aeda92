/* Include this just before a plain solution, to turn its scanf and printf to the test's streams. */
#pragma once

#include "plain/plain.h"

#undef scanf
#undef printf
#define scanf(...) fscanf(plain_input, __VA_ARGS__)
#define printf(...) fprintf(plain_output, __VA_ARGS__)

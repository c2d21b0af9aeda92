/* The files, such as input.txt, that a source reads in place of standard input. */
#pragma once

#include "source/source.h"

/* A name may climb this many folders with "../". */
enum { MOST_FOLDERS_UP = 2 };

/* Adds the relative path of each data file that the source seems to read, with its NUL. */
void find_data_files(const struct source *source, struct buffer *names);

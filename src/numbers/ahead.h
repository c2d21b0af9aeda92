/* Has the helper scan the later lines of the stream's window while the reader works through the earlier ones. The
 * reader takes a scan only if it comes to the very place where that began, so the results are those of reading alone.
 */
#pragma once

#include "numbers/scan.h"
#include "numbers/stream.h"

struct ahead;

/* NULL without memory. Release it with free, after closing the stream. */
struct ahead *ahead_new(scanner *scan);

/* Call it when other numbers are expected than before. */
void ahead_forget(struct ahead *ahead, struct stream *stream);

/* Does what a scanner does, at the stream's place. */
size_t ahead_scan(struct ahead *ahead, struct stream *stream, struct scan *scan, uint32_t *values, size_t wanted);

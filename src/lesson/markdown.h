/* The part of Markdown that every notation can show: paragraphs, "- " lists whose items are one paragraph each, code
 * blocks after a paragraph, `code`, and notes. A note is one quoted paragraph. */
#pragma once

#include "base/error.h"

#include <cmark.h>

/* Refuses all other markup but headings, so that a stray * or < never loses text. `name` is for that message. Release
 * the tree with cmark_node_free. */
cmark_node *parse_markdown(const char *text, const char *name, struct error *error);

/* Adds plain text to Markdown that is to be parsed. Backticks still make code. */
void add_as_markdown(struct buffer *markdown, const char *text);

static inline bool node_is(cmark_node *node, cmark_node_type type)
{
    return cmark_node_get_type(node) == type;
}

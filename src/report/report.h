/* The three forms of what `check` found. */
#pragma once

#include "check/check.h"

void report_text(const struct check_request *request, const struct findings *findings, struct buffer *out);
void report_json(const struct check_request *request, const struct findings *findings, struct buffer *out);
bool report_page(const struct findings *findings, struct buffer *out, struct error *error);

/* Sentences that the text and the page share. Each adds nothing if there is nothing to say. */
void add_why(const struct findings *findings, struct buffer *out);
void add_where(const struct findings *findings, struct buffer *out);
void add_rules_held(const gridstep_problem *problem, const struct findings *findings, struct buffer *out);

struct excerpt {
    int first_line, line_count;
    size_t skipped_bytes, width; /* of each line */
};

/* Some lines of a text, made printable. */
void add_excerpt(const struct buffer *text, struct excerpt part, struct buffer *out);

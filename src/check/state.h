/* What the stages of a check share. */
#pragma once

#include "check/findings.h"
#include "check/host.h"
#include "check/request.h"

struct check {
    const struct check_request *request;
    const gridstep_problem *problem;
    const struct runner *runner;
    const struct host *host;
    struct findings *findings;
    struct error *error;
    struct case_list cases;
    struct evidence evidence;
    struct trial scratch;
    struct buffer supplied_files; /* as find_data_files lists them */
    int skipped_files;
    double quickest_seconds; /* of the runs that ended by themselves */
    bool writes_much_on_stderr, sanitizer_tried, sanitizer_built, stopped;
};

/* False after an error, or once the host wants to stop. That becomes an error too, and so unwinds every stage. */
bool may_go_on(struct check *check);

void begin_stage(const struct check *check, struct text label, uint64_t total);
void advance_stage(const struct check *check);

double deadline_in(const struct check *check, double seconds);
bool is_before(const struct check *check, double deadline);

#define note(check, id, ...) add_note((check)->findings, id, PHRASE(__VA_ARGS__), (check)->error)

/* A strong test set, in the layout of another tool. */
#pragma once

#include "engine/cases.h"
#include "os/files.h"

struct export_request {
    const gridstep_problem *problem;
    const char *folder, *source_path;
    uint64_t seed;
    bool force;
};

/* Each format runs twice: first only naming its files, so that nothing is written if one of them is in the way. */
struct exporter {
    struct export_request request;
    struct case_list cases;
    bool rehearsing;
    size_t case_count, file_count;
    char last_path[PATH_SIZE];
    struct text advice; /* if the other tool will not take the files as they stand */
    struct buffer text, answer;
    struct error *error;
};

struct export_format {
    const char *name;
    bool (*write)(struct exporter *exporter);
};

/* NULL if there is none. */
const struct export_format *find_export_format(const char *name);
bool export_tests(const struct export_format *format, struct exporter *exporter);

/* For the formats. Paths are under the request's folder. */
bool put_file(struct exporter *exporter, const struct buffer *contents, const struct argument *path);
/* Writes exporter->text, and empties it. */
bool put_text(struct exporter *exporter, const struct argument *path);
/* Writes FOLDER/NUMBER-NAME.in, and the answer beside it, for every case. */
bool put_cases(struct exporter *exporter, const char *folder, const char *answer_extension);

bool write_icpc(struct exporter *exporter);
bool write_cph(struct exporter *exporter);

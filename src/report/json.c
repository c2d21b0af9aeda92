#include "report/report.h"

#include <jansson.h>
#include <string.h>
#include <utf8proc.h>

enum { LARGEST_QUOTED = 64 * 1000 };

/* A program may print anything, but JSON is Unicode: a stray byte becomes U+FFFD. */
static json_t *string_of(const char *bytes, size_t length)
{
    struct buffer text = {0};
    for (size_t at = 0; at < length;) {
        int32_t code;
        utf8proc_ssize_t used =
            utf8proc_iterate((const utf8proc_uint8_t *)bytes + at, (utf8proc_ssize_t)(length - at), &code);
        buffer_append(&text, used > 0 ? bytes + at : "\xEF\xBF\xBD", used > 0 ? (size_t)used : 3);
        at += used > 0 ? (size_t)used : 1;
    }
    json_t *string = text.failed ? NULL : json_stringn(buffer_text(&text), text.length);
    buffer_free(&text);
    return string;
}

static json_t *text_of(const char *text)
{
    return string_of(text, strlen(text));
}

static json_t *if_short(const struct buffer *text)
{
    return text->length < LARGEST_QUOTED ? string_of(text->data, text->length) : NULL;
}

static json_t *counterexample_of(const struct findings *findings)
{
    const struct trial *trial = &findings->counterexample;
    if (!has_counterexample(findings))
        return NULL;
    return json_pack("{s:o?,s:o*,s:o*,s:o*}", "path",
                     findings->saved_path.length ? text_of(buffer_text(&findings->saved_path)) : NULL, "input",
                     if_short(&trial->input), "expected", if_short(&trial->expected), "actual",
                     if_short(&trial->outcome.out));
}

static json_t *diagnosis_of(const struct diagnosis *diagnosis, gridstep_language language)
{
    struct buffer ids = {0}, summary = {.language = language};
    add_mistake_ids(diagnosis, &ids);
    add_diagnosis_summary(diagnosis, &summary);
    json_t *object = is_named(diagnosis)
                         ? json_pack("{s:s,s:s}", "mistake", buffer_text(&ids), "summary", buffer_text(&summary))
                         : NULL;
    buffer_free(&ids);
    buffer_free(&summary);
    return object;
}

static json_t *wrong_step_of(const struct wrong_step *wrong)
{
    return wrong->step ? json_pack("{s:I,s:b,s:I,s:o}", "step", (json_int_t)wrong->step, "observed", wrong->observed,
                                   "cause_step", (json_int_t)wrong->parting, "summary", text_of(wrong->account))
                       : NULL;
}

static int add_bytes(const char *bytes, size_t length, void *out)
{
    buffer_append(out, bytes, length);
    return 0;
}

void report_json(const struct check_request *request, const struct findings *findings, struct buffer *out)
{
    const struct ending *ending = &findings->counterexample.outcome.ending;
    bool failed = has_counterexample(findings);
    json_t *rules = json_array(), *warnings = json_array();
    char seed[24];
    for (size_t i = 0; i < findings->probe_count; i++)
        json_array_append_new(rules, json_pack("{s:s,s:s,s:b}", "id", request->problem->probes[i].id, "rule",
                                               text_in(request->problem->probes[i].rule, out->language), "passed",
                                               findings->probe_passed[i]));
    for (size_t i = 0; i < findings->note_count; i++)
        json_array_append_new(warnings, json_pack("{s:s,s:o}", "id", findings->notes[i].id, "message",
                                                  text_of(buffer_text(&findings->notes[i].message))));
    write_into(seed, out->language, "{0}", request->seed);
    json_t *report = json_pack(
        "{s:s,s:s,s:s,s:I,s:o,s:f,s:f,s:I,s:I,s:o*,s:o?,s:o?,s:o?,s:o,s:o}", "verdict", verdict_code(findings->verdict),
        "problem", request->problem->name, "language", findings->terms->name, "cases", (json_int_t)findings->cases,
        "seed", request->seed >> 53 ? json_string(seed) : json_integer((json_int_t)request->seed), "cpu_seconds",
        failed ? ending->cpu_seconds : findings->slowest_seconds, "time_limit_seconds", findings->allowed_seconds,
        "memory_bytes", (json_int_t)(failed ? ending->peak_bytes : findings->peak_bytes), "memory_limit_bytes",
        (json_int_t)findings->allowed_megabytes << 20, "counterexample", counterexample_of(findings), "cause",
        findings->cause.length ? string_of(findings->cause.data, LESSER(findings->cause.length, LARGEST_QUOTED)) : NULL,
        "diagnosis", diagnosis_of(&findings->diagnosis, out->language), "first_wrong_step",
        wrong_step_of(&findings->wrong_step), "rules", rules, "warnings", warnings);
    out->failed |=
        !report || json_dump_callback(report, add_bytes, out, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6)) != 0;
    buffer_add_char(out, '\n');
    json_decref(report);
}

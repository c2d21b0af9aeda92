#include "check/findings.h"

#include "base/memory.h"

#include <stdlib.h>

bool add_note(struct findings *findings, const char *id, const struct argument *phrase, struct error *error)
{
    struct note *notes = reallocate(findings->notes, (findings->note_count + 1) * sizeof *notes);
    if (!notes)
        return out_of_memory(error);
    findings->notes = notes;
    struct note *note = &notes[findings->note_count++];
    *note = (struct note){.id = id, .message.language = error->language};
    say_phrase(&note->message, phrase);
    return !note->message.failed || out_of_memory(error);
}

bool add_probe_result(struct findings *findings, bool passed, struct error *error)
{
    bool *results = reallocate(findings->probe_passed, (findings->probe_count + 1) * sizeof *results);
    if (!results)
        return out_of_memory(error);
    findings->probe_passed = results;
    results[findings->probe_count++] = passed;
    return true;
}

void trial_free(struct trial *trial)
{
    puzzle_free(&trial->test.puzzle);
    buffer_free(&trial->input);
    buffer_free(&trial->expected);
    outcome_free(&trial->outcome);
}

void findings_free(struct findings *findings)
{
    trial_free(&findings->counterexample);
    buffer_free(&findings->saved_path);
    buffer_free(&findings->cause);
    while (findings->note_count > 0)
        buffer_free(&findings->notes[--findings->note_count].message);
    free(findings->notes);
    free(findings->probe_passed);
}

#include "plain/plain.h"

#include <stdlib.h>
#include <string.h>

FILE *plain_input, *plain_output;

char *plain_answer(const char *name, const char *input)
{
    const struct plain_solution *solution = plain_solutions;
    char *answer = NULL;
    size_t length;
    while (solution->name && strcmp(solution->name, name) != 0)
        solution++;
    plain_input = fmemopen((char *)input, strlen(input), "r");
    plain_output = open_memstream(&answer, &length);
    if (!solution->name || !plain_input || !plain_output || solution->run() != 0 || fclose(plain_input) != 0 ||
        fclose(plain_output) != 0) {
        fprintf(stderr, "the plain solution of %s failed on:\n%.2000s\n", name, input);
        abort();
    }
    return answer;
}

/* Finds what javac and java need to be told about a source file. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { JAVA_NAME_SIZE = 200 };

struct java_names {
    char file[JAVA_NAME_SIZE];           /* the public class, or else "Main" */
    char main_class[4 * JAVA_NAME_SIZE]; /* with its package; "" if no class has a main method */
};

/* Returns false if a name does not fit. */
bool find_java_names(const char *source, size_t length, struct java_names *names);

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(holds)                                                                               \
    do {                                                                                           \
        if (!(holds)) {                                                                            \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #holds);                            \
            exit(1);                                                                               \
        }                                                                                          \
    } while (0)

#define OK(call) CHECK((call) == UD_OK)
#define SAME(a, b) CHECK(strcmp(a, b) == 0)

// These two read the program's own `error`.
#define REFUSED(call, status, words)                                                               \
    CHECK((call) == (status) && ud_error_status(error) == (status) &&                              \
          strstr(ud_error_message(error), words))
#define IS_NULL(call, name) REFUSED(call, UD_ERROR_ARGUMENT, "\"" name "\" must not be NULL")

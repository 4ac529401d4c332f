// Prints the mine that a seed gives, as the same JSON that every other host writes.
#include <stdio.h>
#include <underdelve.h>

int main(int argc, char **argv) {
    ud_error *error = ud_error_new();
    ud_document *mine = NULL;
    char *json = NULL;

    bool failed = ud_mine(argc > 1 ? argv[1] : NULL, NULL, &mine, error) != UD_OK ||
                  ud_to_json(mine, &json, error) != UD_OK;
    if (failed) {
        fprintf(stderr, "%s\n", ud_error_message(error));
    } else {
        puts(json);
    }

    ud_string_free(json);
    ud_document_free(mine);
    ud_error_free(error);
    return failed;
}

#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <underdelve.h>

#include "check.h"

enum { THREADS = 6, MOST_ROOMS = 500 };

static ud_document *shared;
static ud_options *options;
static pthread_barrier_t barrier;

// Borrows from the shared document while the others do, and reads the loans only when all have.
static void *read_and_generate(void *unused) {
    const char *texts[MOST_ROOMS];
    ud_site site = UD_INIT(ud_site), own_site = UD_INIT(ud_site);
    ud_room room = UD_INIT(ud_room);
    ud_level level = UD_INIT(ud_level);
    ud_field field = UD_INIT(ud_field);
    ud_document *own;
    char *json;

    pthread_barrier_wait(&barrier);
    OK(ud_site_info(shared, &site, NULL));
    OK(ud_site_level(shared, 0, &level, NULL));
    OK(ud_document_field(shared, "name", &field, NULL));
    CHECK(site.room_count > 0 && site.room_count <= MOST_ROOMS);
    for (size_t index = 0; index < site.room_count; index++) {
        OK(ud_site_room(shared, index, &room, NULL));
        texts[index] = room.text;
    }
    OK(ud_mine("42", options, &own, NULL));
    pthread_barrier_wait(&barrier);

    OK(ud_site_info(own, &own_site, NULL));
    SAME(field.string, own_site.name);
    CHECK(strlen(level.tiles) == level.width * level.height);
    for (size_t index = 0; index < site.room_count; index++) {
        OK(ud_site_room(own, index, &room, NULL));
        SAME(texts[index], room.text);
    }
    OK(ud_to_json(own, &json, NULL));
    ud_document_free(own);
    (void)unused;
    return json;
}

int main(void) {
    pthread_t threads[THREADS];
    char *wanted;
    options = ud_options_new();
    OK(ud_options_set_bool(options, "troglodytes", true, NULL));
    OK(ud_mine("42", options, &shared, NULL));
    OK(ud_to_json(shared, &wanted, NULL));

    pthread_barrier_init(&barrier, NULL, THREADS);
    for (int index = 0; index < THREADS; index++) {
        CHECK(pthread_create(&threads[index], NULL, read_and_generate, NULL) == 0);
    }
    for (int index = 0; index < THREADS; index++) {
        void *json;
        CHECK(pthread_join(threads[index], &json) == 0);
        SAME(json, wanted);
        ud_string_free(json);
    }

    ud_string_free(wanted);
    ud_options_free(options);
    ud_document_free(shared);
    puts("ok");
    return 0;
}

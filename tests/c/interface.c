#include <underdelve.h>

#include "check.h"

static ud_error *error;

#define NOT_UTF8(call) REFUSED(call, UD_ERROR_ARGUMENT, "is not UTF-8 at byte 2")

static ud_document *a_mine(void) {
    ud_document *mine;
    OK(ud_mine("42", NULL, &mine, error));
    return mine;
}

static ud_options *renaming(const char *name) {
    ud_options *options = ud_options_new();
    OK(ud_options_set_int(options, "room", 1, error));
    OK(ud_options_set_string(options, "name", name, error));
    return options;
}

// Tries a reader of a site with no document, and with nowhere to write.
#define NULLS(function, type, ...)                                                                 \
    do {                                                                                           \
        type record;                                                                               \
        memset(&record, 0, sizeof record);                                                         \
        IS_NULL(function(NULL, __VA_ARGS__, &record, error), "document");                          \
        CHECK(function(mine, __VA_ARGS__, NULL, error) != UD_OK);                                  \
    } while (0)

static void null_arguments_are_refused(void) {
    ud_document *mine = a_mine(), *document = mine;
    ud_options *options = ud_options_new();
    ud_value *value;
    ud_events *events;
    ud_site site = UD_INIT(ud_site);
    ud_field field = UD_INIT(ud_field);
    ud_event event = UD_INIT(ud_event);
    char *json;
    int64_t total;

    IS_NULL(ud_generate(NULL, NULL, &document, error), "name");
    CHECK(document == NULL);
    IS_NULL(ud_generate("mine", NULL, NULL, error), "out");
    IS_NULL(ud_mine("1", NULL, NULL, error), "out");
    IS_NULL(ud_cavern("1", NULL, NULL, error), "out");
    IS_NULL(ud_roll(NULL, "1", &total, error), "dice");
    IS_NULL(ud_roll("d6", "1", NULL, error), "out");
    IS_NULL(ud_run(NULL, NULL, &value, error), "name");
    IS_NULL(ud_run_json(NULL, &json, error), "json");
    IS_NULL(ud_run_json("{}", NULL, error), "out");
    IS_NULL(ud_apply(NULL, "edit", NULL, &events, error), "document");
    IS_NULL(ud_apply(mine, NULL, NULL, &events, error), "name");
    IS_NULL(ud_enter(NULL, 1, NULL, &events, error), "document");
    IS_NULL(ud_kill(NULL, 1, NULL, &events, error), "document");
    IS_NULL(ud_clear(NULL, 1, &events, error), "document");
    IS_NULL(ud_wait(NULL, NULL, &events, error), "document");
    IS_NULL(ud_restock(NULL, 1, &events, error), "document");
    IS_NULL(ud_apply_json(NULL, "{}", &json, error), "document");
    IS_NULL(ud_apply_json(mine, NULL, &json, error), "json");
    IS_NULL(ud_from_json(NULL, &document, error), "json");
    IS_NULL(ud_to_json(NULL, &json, error), "document");
    IS_NULL(ud_to_json(mine, NULL, error), "out");
    IS_NULL(ud_document_clone(NULL, &document, error), "document");
    IS_NULL(ud_document_field(mine, NULL, &field, error), "path");
    IS_NULL(ud_site_info(NULL, &site, error), "document");
    IS_NULL(ud_site_info(mine, NULL, error), "out");
    IS_NULL(ud_events_get(NULL, 0, &event, error), "events");
    IS_NULL(ud_events_detail(NULL, 0, "", &field, error), "events");
    IS_NULL(ud_value_field(NULL, "", &field, error), "value");
    IS_NULL(ud_value_document(NULL, &document, error), "value");
    IS_NULL(ud_options_set_int(NULL, "a", 1, error), "options");
    IS_NULL(ud_options_set_bool(options, NULL, true, error), "name");
    IS_NULL(ud_options_set_string(options, "a", NULL, error), "value");
    IS_NULL(ud_options_add_int(options, NULL, 1, error), "name");
    IS_NULL(ud_options_add_string(NULL, "a", "b", error), "options");
    NULLS(ud_ask, ud_value *, "totals", NULL);
    NULLS(ud_document_field, ud_field, "name");
    NULLS(ud_site_level, ud_level, 0);
    NULLS(ud_site_room, ud_room, 0);
    NULLS(ud_site_door, ud_door, 0);
    NULLS(ud_site_link, ud_link, 0);
    NULLS(ud_site_entrance, ud_entrance, 0);
    NULLS(ud_site_feature, ud_feature, 0);
    NULLS(ud_site_feature_cell, ud_cell, 0, 0);
    NULLS(ud_site_walkable, bool, 1, 0, 0);
    NULLS(ud_site_room_at, uint32_t, 1, 0, 0);
    NULLS(ud_site_content, ud_content, 1, 0);
    NULLS(ud_site_content_cell, ud_cell, 1, 0, 0);
    NULLS(ud_site_content_item, ud_item, 1, 0, 0);
    NULLS(ud_site_creature, ud_creature, 0);
    NULLS(ud_site_find_creature, ud_creature, NULL);
    CHECK(!json && !value && !events && !document && !total);

    CHECK(ud_mine("1", NULL, NULL, NULL) == UD_ERROR_ARGUMENT);
    CHECK(ud_events_count(NULL) == 0 && ud_error_status(NULL) == UD_OK);
    CHECK(ud_document_kind_of(NULL) == UD_DOCUMENT_KIND_NONE);
    SAME(ud_error_message(NULL), "");
    ud_document_free(NULL);
    ud_options_free(NULL);
    ud_events_free(NULL);
    ud_value_free(NULL);
    ud_error_free(NULL);
    ud_string_free(NULL);
    ud_options_free(options);
    ud_document_free(mine);
}

static void bad_utf8_is_refused(void) {
    const char *bad = "ab\xff";
    ud_document *mine = a_mine(), *document;
    ud_options *options = ud_options_new();
    ud_field field = UD_INIT(ud_field);
    char *json;
    int64_t total;

    NOT_UTF8(ud_mine(bad, NULL, &document, error));
    NOT_UTF8(ud_generate(bad, NULL, &document, error));
    NOT_UTF8(ud_from_json(bad, &document, error));
    NOT_UTF8(ud_roll(bad, "1", &total, error));
    NOT_UTF8(ud_run_json(bad, &json, error));
    NOT_UTF8(ud_apply(mine, bad, NULL, NULL, error));
    NOT_UTF8(ud_apply_json(mine, bad, NULL, error));
    NOT_UTF8(ud_document_field(mine, bad, &field, error));
    NOT_UTF8(ud_options_set_int(options, bad, 1, error));
    NOT_UTF8(ud_options_set_string(options, "name", bad, error));
    ud_options_free(options);
    ud_document_free(mine);
}

static void a_panic_is_caught(void) {
    REFUSED(ud_simulate_fault(error), UD_ERROR_INTERNAL, "ud_simulate_fault was called");
    CHECK(ud_simulate_fault(NULL) == UD_ERROR_INTERNAL);
    ud_document_free(a_mine());
}

static void bad_indexes_and_names_are_refused(void) {
    ud_document *mine = a_mine(), *document;
    ud_room room = UD_INIT(ud_room);
    ud_content content = UD_INIT(ud_content);
    ud_creature creature = UD_INIT(ud_creature);
    ud_options *options = ud_options_new();
    bool walkable = true;

    REFUSED(ud_site_room(mine, SIZE_MAX, &room, error), UD_ERROR_RANGE, "the number of rooms is");
    REFUSED(ud_site_content(mine, 99, 0, &content, error), UD_ERROR_RANGE, "there is no room 99");
    REFUSED(ud_site_content(mine, 1, 999, &content, error), UD_ERROR_RANGE, "index 999");
    REFUSED(ud_site_find_creature(mine, "x", &creature, error), UD_ERROR_RANGE, "creature \"x\"");
    REFUSED(ud_generate("mien", NULL, &document, error), UD_ERROR_OPTION, "did you mean \"mine\"");
    OK(ud_options_set_string(options, "dice", "d6", error));
    REFUSED(ud_generate("roll", options, &document, error), UD_ERROR_ARGUMENT, "ud_run");
    OK(ud_site_walkable(mine, 1, INT32_MIN, INT32_MAX, &walkable, error));
    CHECK(!walkable);
    ud_options_free(options);
    ud_document_free(mine);
}

static void a_refused_setting_changes_no_option(void) {
    ud_options *options = ud_options_new();
    ud_document *mine;
    char deep[200] = "a";
    for (int part = 1; part < 33; part++) strcat(deep, ".a");

    OK(ud_options_set_int(options, "tunnels", 9, error));
    OK(ud_options_set_int(options, "tunnels", 3, error));
    REFUSED(ud_options_add_int(options, "tunnels", 1, error), UD_ERROR_OPTION, "not a list");
    REFUSED(ud_options_set_int(options, "tunnels.x", 1, error), UD_ERROR_OPTION, "plain value");
    REFUSED(ud_options_set_int(options, "a.0.b.7", 1, error), UD_ERROR_OPTION, "from 0 to 0");
    REFUSED(ud_options_set_int(options, "a..b", 1, error), UD_ERROR_OPTION, "joined by dots");
    REFUSED(ud_options_set_int(options, deep, 1, error), UD_ERROR_OPTION, "1 to 32");
    OK(ud_mine("1", options, &mine, error));
    ud_document_free(mine);
    ud_options_free(options);
}

static void only_struct_size_bytes_are_written(void) {
    ud_document *mine = a_mine();
    ud_room unset = {0};
    REFUSED(ud_site_room(mine, 0, &unset, error), UD_ERROR_ARGUMENT, "struct_size is 0");

    ud_room older = {.struct_size = offsetof(ud_room, level), .level = 77};
    OK(ud_site_room(mine, 0, &older, error));
    CHECK(older.id == 1 && older.level == 77 && older.struct_size == offsetof(ud_room, level));

    struct {
        ud_room room;
        int64_t later;
    } newer = {.room.struct_size = sizeof newer, .later = 77};
    OK(ud_site_room(mine, 0, &newer.room, error));
    CHECK(newer.room.level == 1 && newer.later == 77);
    ud_document_free(mine);
}

static void loans_last_until_the_next_action(void) {
    ud_document *mine = a_mine(), *copy;
    ud_room first = UD_INIT(ud_room), room = UD_INIT(ud_room);
    ud_field field = UD_INIT(ud_field);
    ud_event event = UD_INIT(ud_event);
    ud_options *options = renaming("edit");
    ud_events *events;

    OK(ud_apply(mine, "edit", options, NULL, error));
    OK(ud_site_room(mine, 0, &first, error));
    for (size_t index = 0; ud_site_room(mine, index, &room, NULL) == UD_OK; index++) {
        CHECK(room.id == index + 1 && strlen(room.label) > 0);
    }
    OK(ud_document_field(mine, "rooms.0.name", &field, error));
    SAME(first.name, "edit");
    CHECK(field.string == first.name);

    // A lent string is good as an argument of the very action that ends the loan.
    OK(ud_document_clone(mine, &copy, error));
    OK(ud_options_set_string(options, "name", "H\xc3\xb6hle", error));
    OK(ud_apply(mine, first.name, options, &events, error));
    OK(ud_document_field(mine, "rooms.0.name", &field, error));
    SAME(field.string, "H\xc3\xb6hle");
    ud_document_free(mine);

    OK(ud_events_get(events, 0, &event, error));
    OK(ud_events_detail(events, 0, "text", &field, error));
    CHECK(ud_events_count(events) == 1 && event.room == 1);
    SAME(field.string, event.text);
    OK(ud_events_detail(events, 0, "nothing.3", &field, error));
    CHECK(field.type == UD_TYPE_ABSENT);

    // Only a save that was edited by hand can hold a NUL.
    char *json = NULL;
    OK(ud_apply_json(copy, "{\"op\": \"edit\", \"room\": 1, \"note\": \"a@@@@@@b\"}", NULL, error));
    OK(ud_to_json(copy, &json, error));
    memcpy(strstr(json, "@@@@@@"), "\\u0000", 6);
    ud_document_free(copy);
    OK(ud_from_json(json, &copy, error));
    ud_string_free(json);
    OK(ud_site_room(copy, 0, &room, error));
    SAME(room.name, "edit");
    SAME(room.note, "a\xef\xbf\xbd" "b");
    ud_events_free(events);
    ud_options_free(options);
    ud_document_free(copy);
}

static void a_drawn_seed_is_recorded_and_makes_the_site_again(void) {
    ud_document *one, *two, *again;
    ud_site first = UD_INIT(ud_site), second = UD_INIT(ud_site);
    char *json, *json_again;

    OK(ud_cavern(NULL, NULL, &one, error));
    OK(ud_cavern(NULL, NULL, &two, error));
    OK(ud_site_info(one, &first, error));
    OK(ud_site_info(two, &second, error));
    CHECK(strcmp(first.seed, second.seed) != 0);
    OK(ud_cavern(first.seed, NULL, &again, error));
    OK(ud_to_json(one, &json, error));
    OK(ud_to_json(again, &json_again, error));
    SAME(json, json_again);
    ud_string_free(json);
    ud_string_free(json_again);
    ud_document_free(one);
    ud_document_free(two);
    ud_document_free(again);
}

int main(void) {
    CHECK(ud_abi_version() == UD_ABI_VERSION && strchr(ud_version(), '.'));
    error = ud_error_new();
    null_arguments_are_refused();
    bad_utf8_is_refused();
    a_panic_is_caught();
    bad_indexes_and_names_are_refused();
    a_refused_setting_changes_no_option();
    only_struct_size_bytes_are_written();
    loans_last_until_the_next_action();
    a_drawn_seed_is_recorded_and_makes_the_site_again();
    ud_error_free(error);
    puts("ok");
    return 0;
}

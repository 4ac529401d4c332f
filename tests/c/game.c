// The calls of a running game, given what a careless program might pass.
#include <underdelve.h>

#include "check.h"

static ud_error *error;
static ud_document *site;
static ud_cell start;

static void open_the_cellar(void) {
    char text[1000] = {0};
    FILE *file = fopen("tests/sites/cellar.toml", "rb");
    CHECK(file && fread(text, 1, sizeof text - 1, file) > 0 && fclose(file) == 0);
    ud_options *options = ud_options_new();
    ud_entrance entrance = UD_INIT(ud_entrance);
    OK(ud_options_set_string(options, "source", text, error));
    OK(ud_options_set_int(options, "seed", 1, error));
    OK(ud_generate("import_site", options, &site, error));
    OK(ud_site_entrance(site, 0, &entrance, error));
    ud_options_free(options);
    start = entrance.at;
}

static void refusals_change_nothing(void) {
    char *before, *after;
    ud_events *events;
    ud_grid grid = UD_INIT(ud_grid);
    ud_member member = UD_INIT(ud_member);
    ud_content content = UD_INIT(ud_content);
    ud_path_rules rules = UD_INIT(ud_path_rules);
    ud_files *files;
    size_t count;
    OK(ud_to_json(site, &before, error));
    REFUSED(ud_set_door(site, 1, 9, &events, error), UD_ERROR_ARGUMENT, "the state 9");
    CHECK(events == NULL);
    REFUSED(ud_set_door(site, 0, UD_DOOR_STATE_OPEN, NULL, error), UD_ERROR_OPTION, "no door 0");
    REFUSED(ud_hurt(site, 99, 1, NULL, error), UD_ERROR_OPTION, "no member 99");
    REFUSED(ud_place(site, 1, 1, INT32_MIN, INT32_MAX, NULL, error), UD_ERROR_OPTION, "off level 1");
    REFUSED(ud_place(site, 1, 1, 0, 0, NULL, error), UD_ERROR_ACTION, "it is rock");
    REFUSED(ud_drop(site, 1, 0, NULL, error), UD_ERROR_ACTION, "carries nothing");
    REFUSED(ud_set_data(site, 0, "{", NULL, error), UD_ERROR_OPTION, "not JSON");
    REFUSED(ud_site_grid(site, 3, &grid, error), UD_ERROR_RANGE, "no level 3");
    REFUSED(ud_site_member(site, 0, &member, error), UD_ERROR_RANGE, "member 0");
    REFUSED(ud_site_find_content(site, 99, &content, error), UD_ERROR_RANGE, "no entry 99");
    REFUSED(ud_render(site, "pdq", NULL, &files, error), UD_ERROR_OPTION, "pdq");
    IS_NULL(ud_hurt(NULL, 1, 1, NULL, error), "document");
    IS_NULL(ud_set_data(site, 0, NULL, NULL, error), "json");
    IS_NULL(ud_site_members(site, 0, NULL, 1, &count, error), "ids");
    IS_NULL(ud_export(site, NULL, NULL, &files, error), "format");
    rules.avoid_count = 1;
    IS_NULL(ud_site_path(site, 1, start, start, &rules, NULL, 0, &count, error), "rules->avoid");
    OK(ud_to_json(site, &after, error));
    SAME(before, after);
    ud_string_free(before);
    ud_string_free(after);
}

static void an_array_is_filled_only_as_far_as_it_goes(void) {
    ud_cell cells[3] = {{0, 0}, {0, 0}, {-7, -7}}, goal = {start.x + 4, start.y};
    size_t count, all;
    OK(ud_site_path(site, 1, start, goal, NULL, cells, 2, &count, error));
    CHECK(count == 5 && cells[1].x == start.x + 1 && cells[2].x == -7);
    OK(ud_site_visible(site, 1, start.x, start.y, UINT32_MAX, NULL, 0, &all, error));
    OK(ud_site_visible(site, 1, start.x, start.y, 1, cells, 2, &count, error));
    CHECK(count == 9 && all > 20 && cells[2].x == -7);
}

static void a_lent_string_can_be_passed_to_an_action(void) {
    const char *json;
    OK(ud_set_data(site, 2, "{\"torch\": 1.50}", NULL, error));
    OK(ud_site_data(site, 2, &json, error));
    OK(ud_set_data(site, 0, json, NULL, error));
    OK(ud_site_data(site, 0, &json, error));
    SAME(json, "{\"torch\":1.50}");
}

static void files_outlive_their_document(void) {
    ud_files *files;
    ud_file file = UD_INIT(ud_file);
    OK(ud_export(site, "tiled", NULL, &files, error));
    ud_document_free(site);
    for (size_t index = 0; index < ud_files_count(files); index++) {
        OK(ud_files_get(files, index, &file, error));
        CHECK(strchr(file.name, '.') && file.size > 0 && file.bytes[file.size] == 0);
    }
    CHECK(ud_files_count(files) >= 2);
    REFUSED(ud_files_get(files, 99, &file, error), UD_ERROR_RANGE, "index 99");
    ud_files_free(files);
}

int main(void) {
    error = ud_error_new();
    open_the_cellar();
    refusals_change_nothing();
    an_array_is_filled_only_as_far_as_it_goes();
    a_lent_string_can_be_passed_to_an_action();
    files_outlive_their_document();
    ud_error_free(error);
    puts("ok");
    return 0;
}

// The save is the site's JSON, with the hero inside it.
#include "game.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void check(bool done, const char *path) {
    if (!done) {
        perror(path);
        exit(1);
    }
}

void open_game(const char *path, const char *seed) {
    FILE *file = fopen(path, "rb");
    if (!file && errno == ENOENT) {
        must(ud_dungeon(seed, NULL, &site, error));
        return;
    }
    check(file && fseek(file, 0, SEEK_END) == 0 && ftell(file) >= 0, path);
    size_t size = (size_t)ftell(file);
    char *json = calloc(size + 1, 1);
    rewind(file);
    check(json && fread(json, 1, size, file) == size && fclose(file) == 0, path);
    must(ud_from_json(json, &site, error));
    free(json);
}

// It writes a draft and renames that, so a full disk leaves the old save whole.
void save_game(const char *path) {
    char draft[FILENAME_MAX], *json;
    snprintf(draft, sizeof draft, "%s.draft", path);
    must(ud_to_json(site, &json, error));
    FILE *file = fopen(draft, "wb");
    check(file && fputs(json, file) != EOF && fclose(file) == 0, draft);
    check(rename(draft, path) == 0, path);
    ud_string_free(json);
}

// `data` comes back letter for letter, so one format both writes and reads it.
#define HERO(F) "{\"level\":%" F##u32 ",\"x\":%" F##d32 ",\"y\":%" F##d32 ",\"hp\":%d,\"gold\":%" F##d64 "}"

bool read_hero(Hero *hero) {
    const char *json;
    must(ud_site_data(site, 0, &json, error));
    if (!*json) return false;
    if (sscanf(json, HERO(SCN), &hero->level, &hero->at.x, &hero->at.y, &hero->hp, &hero->gold) != 5) {
        fputs("crawl: this save holds another game's data\n", stderr);
        exit(1);
    }
    return true;
}

void write_hero(const Hero *hero) {
    char json[128];
    snprintf(json, sizeof json, HERO(PRI), hero->level, hero->at.x, hero->at.y, hero->hp, hero->gold);
    must(ud_set_data(site, 0, json, NULL, error));
}

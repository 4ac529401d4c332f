// A small dungeon crawl for the terminal.
//
//   crawl SAVE [SEED]
//
// It resumes SAVE, which may be any site with a map, or else starts a new dungeon there.
// Type any number of keys and press Enter.
#include "game.h"

#include <stdio.h>

ud_document *site;
ud_error *error;

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("usage: crawl SAVE [SEED]\n", stderr);
        return 2;
    }
    error = ud_error_new();
    open_game(argv[1], argc > 2 ? argv[2] : NULL);
    printf("%s (seed %s)\n", site_info().name, site_info().seed);

    Hero hero = {.hp = FULL_HP};
    if (!read_hero(&hero)) come_in(&hero);
    for (int key = '\n'; key != EOF && key != 'q'; key = getchar()) {
        if (key == '\n') draw(&hero);
        else take_turn(&hero, key);
    }
    write_hero(&hero);
    save_game(argv[1]);

    ud_document_free(site);
    ud_error_free(error);
    return 0;
}

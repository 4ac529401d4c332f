// Draws what the torch lights, and the floors of the rooms that the hero has been in.
#include "game.h"

#include <inttypes.h>
#include <stdio.h>

enum { WIDTH = 61, HEIGHT = 2 * TORCH + 1 };

static const char HELP[] = "w a s d move, open or strike; c climb; t take; e search; x dig; q save and quit";

typedef struct {
    ud_cell corner;
    char glyphs[HEIGHT][WIDTH];
    bool lit[HEIGHT][WIDTH];
} View;

static void plot_if_lit(View *view, ud_cell cell, char glyph) {
    int32_t x = cell.x - view->corner.x, y = cell.y - view->corner.y;
    if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && view->lit[y][x]) view->glyphs[y][x] = glyph;
}

static char ground(const ud_grid *grid, size_t place, char tile) {
    uint8_t flags = grid->flags[place];
    if (flags & UD_CELL_SECRET) return UD_TILE_ROCK;
    if (flags & UD_CELL_BLOCKED) return flags & UD_CELL_OPAQUE ? 'O' : '=';
    if (grid->doors[place] != 0) return flags & UD_CELL_WALKABLE ? '\'' : '+';
    return tile;
}

static void plot_ground(View *view, const Hero *hero) {
    ud_grid grid = grid_of(hero->level);
    ud_level level = UD_INIT(ud_level);
    for (size_t index = 0; level.id != hero->level; index++) must(ud_site_level(site, index, &level, error));
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            size_t place = place_in(&grid, (ud_cell){view->corner.x + x, view->corner.y + y});
            uint32_t room = place == SIZE_MAX ? 0 : grid.rooms[place];
            bool is_known = view->lit[y][x] || (room != 0 && room_by_id(room).entered);
            view->glyphs[y][x] = is_known ? ground(&grid, place, level.tiles[place]) : ' ';
        }
    }
}

static void plot_things(View *view, const ud_room *room) {
    for (size_t index = 0; index < room->content_count; index++) {
        ud_content content = UD_INIT(ud_content);
        must(ud_site_content(site, room->id, index, &content, error));
        char glyph = content.opens != 0                         ? '!'
                     : content.kind == UD_CONTENT_KIND_TREASURE ? '$'
                     : content.kind == UD_CONTENT_KIND_CORPSE   ? '%'
                                                                : 0;
        for (size_t nth = 0; glyph && nth < content.cell_count; nth++) {
            ud_cell cell;
            must(ud_site_content_cell(site, room->id, index, nth, &cell, error));
            plot_if_lit(view, cell, glyph);
        }
    }
}

void draw(const Hero *hero) {
    View view = {.corner = {hero->at.x - WIDTH / 2, hero->at.y - HEIGHT / 2}};
    ud_cell seen[MOST_SEEN];
    size_t count;
    must(ud_site_visible(site, hero->level, hero->at.x, hero->at.y, TORCH, seen, MOST_SEEN, &count, error));
    while (count-- > 0) view.lit[seen[count].y - view.corner.y][seen[count].x - view.corner.x] = true;

    plot_ground(&view, hero);
    ud_site info = site_info();
    for (uint32_t id = 1; id <= info.room_count; id++) {
        ud_room room = room_by_id(id);
        if (room.level == hero->level) plot_things(&view, &room);
    }
    Monsters all = monsters_on(hero->level);
    for (size_t index = 0; index < all.count; index++) {
        plot_if_lit(&view, all.cells[index], member_by_id(all.ids[index]).creature[0]);
    }
    free_monsters(&all);
    plot_if_lit(&view, hero->at, '@');

    for (int y = 0; y < HEIGHT; y++) printf("%.*s\n", WIDTH, view.glyphs[y]);
    printf("Level %" PRIu32 ", day %" PRId64 ", %d hp, %zu carried, %" PRId64 " gp won\n%s\n> ", hero->level,
           info.seconds / 86400 + 1, hero->hp, info.carried_count, hero->gold, HELP);
    fflush(stdout);
}

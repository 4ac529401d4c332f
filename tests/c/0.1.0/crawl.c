// A small terminal crawl: walk a mine, clear its rooms, leave for a month and see what moves in.
//
//   crawl [SEED]
//
// Type any number of keys and press Enter. It reads the site through structs alone, with no JSON.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <underdelve.h>

enum { VIEW_WIDTH = 61, VIEW_HEIGHT = 17, DAYS_AWAY = 30 };

static const char HELP[] = "w a s d walk, < > climb, f fight, l loot, x dig, r rest a month, q quit";

typedef struct {
    ud_document *site;
    ud_error *error;
    uint32_t level;
    ud_cell at;
    uint32_t room; // The room that the party was last in.
} Game;

// A read fails only through a fault in this program, so it ends the game.
static void must(const Game *game, ud_status status) {
    if (status != UD_OK) {
        fprintf(stderr, "crawl: %s\n", ud_error_message(game->error));
        exit(1);
    }
}

static ud_site site_info(const Game *game) {
    ud_site site = UD_INIT(ud_site);
    must(game, ud_site_info(game->site, &site, game->error));
    return site;
}

static ud_room room_by_id(const Game *game, uint32_t id) {
    ud_room room = UD_INIT(ud_room);
    must(game, ud_site_room(game->site, id - 1, &room, game->error));
    return room;
}

// The id of the room that the party stands in, or 0 in a passage.
static uint32_t room_here(const Game *game) {
    uint32_t id;
    must(game, ud_site_room_at(game->site, game->level, game->at.x, game->at.y, &id, game->error));
    return id;
}

// Prints and frees an action's events, or says why it was refused. Returns the id of the room that
// the party fell into, if it did.
static uint32_t report(const Game *game, ud_status status, ud_events **events) {
    uint32_t fell_to = 0;
    if (status != UD_OK) printf("No: %s.\n", ud_error_message(game->error));
    for (size_t index = 0; index < ud_events_count(*events); index++) {
        ud_event event = UD_INIT(ud_event);
        ud_field to_room = UD_INIT(ud_field);
        must(game, ud_events_get(*events, index, &event, game->error));
        must(game, ud_events_detail(*events, index, "to_room", &to_room, game->error));
        puts(event.text);
        if (strcmp(event.kind, "fall") == 0) fell_to = (uint32_t)to_room.integer;
    }
    ud_events_free(*events);
    return fell_to;
}

static void describe(const Game *game) {
    ud_room room = room_by_id(game, game->room);
    const char *previous = "";
    printf("\n%s. %s\n", room.label, room.name);
    if (*room.text) puts(room.text);
    for (size_t index = 0; index < room.content_count; index++) {
        ud_content content = UD_INIT(ud_content);
        must(game, ud_site_content(game->site, room.id, index, &content, game->error));
        bool worth_saying = content.kind != UD_CONTENT_KIND_TRAP && strcmp(content.text, previous) != 0;
        if (worth_saying) printf("- %s\n", content.text);
        previous = content.text;
    }
}

// Puts the party on a cell. If that is in another room, they enter it, and may set off its traps.
static void arrive(Game *game, uint32_t level, ud_cell at) {
    game->level = level;
    game->at = at;
    uint32_t id = room_here(game);
    if (id == 0 || id == game->room) return;

    ud_events *events;
    game->room = id;
    describe(game);
    uint32_t fell_to = report(game, ud_enter(game->site, id, NULL, &events, game->error), &events);
    if (fell_to != 0) {
        ud_room below = room_by_id(game, fell_to);
        arrive(game, below.level, below.at);
    }
}

static void come_in(Game *game) {
    ud_entrance entrance = UD_INIT(ud_entrance);
    must(game, ud_site_entrance(game->site, 0, &entrance, game->error));
    game->room = 0;
    arrive(game, room_by_id(game, entrance.room).level, entrance.at);
}

static void walk(Game *game, int32_t east, int32_t south) {
    ud_cell to = {game->at.x + east, game->at.y + south};
    bool open;
    must(game, ud_site_walkable(game->site, game->level, to.x, to.y, &open, game->error));
    if (open) arrive(game, game->level, to);
}

static void climb(Game *game, bool down) {
    uint32_t here = room_here(game);
    for (size_t index = 0, count = site_info(game).link_count; index < count; index++) {
        ud_link link = UD_INIT(ud_link);
        must(game, ud_site_link(game->site, index, &link, game->error));
        bool climbs = link.kind == UD_LINK_KIND_DESCENT || link.kind == UD_LINK_KIND_STAIRS;
        ud_cell near = down ? link.from_at : link.to_at;
        bool on_it = (down ? link.from : link.to) == here && near.x == game->at.x && near.y == game->at.y;
        if (climbs && on_it && !link.blocked) {
            uint32_t level = room_by_id(game, down ? link.to : link.from).level;
            arrive(game, level, down ? link.to_at : link.from_at);
            return;
        }
    }
    printf("There is no way %s here.\n", down ? "down" : "up");
}

// Any action that takes a room can be called by its name.
static void act_here(Game *game, const char *action) {
    ud_options *options = ud_options_new();
    ud_events *events;
    must(game, ud_options_set_int(options, "room", game->room, game->error));
    report(game, ud_apply(game->site, action, options, &events, game->error), &events);
    ud_options_free(options);
}

typedef char View[VIEW_HEIGHT][VIEW_WIDTH];

static void plot(const Game *game, View view, ud_cell cell, char glyph) {
    int32_t x = cell.x - game->at.x + VIEW_WIDTH / 2, y = cell.y - game->at.y + VIEW_HEIGHT / 2;
    if (x >= 0 && x < VIEW_WIDTH && y >= 0 && y < VIEW_HEIGHT) view[y][x] = glyph;
}

static void plot_contents(const Game *game, View view, const ud_room *room) {
    for (size_t index = 0; index < room->content_count; index++) {
        ud_content content = UD_INIT(ud_content);
        must(game, ud_site_content(game->site, room->id, index, &content, game->error));
        char glyph = content.kind == UD_CONTENT_KIND_MONSTER    ? content.creature[0]
                     : content.kind == UD_CONTENT_KIND_TREASURE ? '$'
                     : content.kind == UD_CONTENT_KIND_CORPSE   ? '%'
                                                                : 0;
        for (size_t nth = 0; glyph && nth < content.cell_count; nth++) {
            ud_cell cell;
            must(game, ud_site_content_cell(game->site, room->id, index, nth, &cell, game->error));
            plot(game, view, cell, glyph);
        }
    }
}

static void draw(const Game *game) {
    ud_site site = site_info(game);
    ud_level level = UD_INIT(ud_level);
    View view;
    must(game, ud_site_level(game->site, game->level - 1, &level, game->error));
    memset(view, ' ', sizeof view);

    for (uint32_t index = 0; index < level.width * level.height; index++) {
        ud_cell cell = {(int32_t)(index % level.width), (int32_t)(index / level.width)};
        bool open;
        if (level.tiles[index] == UD_TILE_ROCK) continue;
        must(game, ud_site_walkable(game->site, level.id, cell.x, cell.y, &open, game->error));
        if (open) plot(game, view, cell, level.tiles[index]);
        else if (level.tiles[index] != UD_TILE_SECRET_DOOR) plot(game, view, cell, '*');
    }
    for (uint32_t id = 1; id <= site.room_count; id++) {
        ud_room room = room_by_id(game, id);
        if (room.level == level.id && room.entered) plot_contents(game, view, &room);
    }
    plot(game, view, game->at, '@');

    for (int y = 0; y < VIEW_HEIGHT; y++) printf("%.*s\n", VIEW_WIDTH, view[y]);
    printf("%s, %s, day %" PRId64 ", at %" PRId32 ",%" PRId32 "\n%s\n> ", site.name, level.name,
           site.seconds / 86400 + 1, game->at.x, game->at.y, HELP);
    fflush(stdout);
}

static void take_turn(Game *game, int key) {
    ud_events *events;
    switch (key) {
    case 'w': walk(game, 0, -1); break;
    case 'a': walk(game, -1, 0); break;
    case 's': walk(game, 0, 1); break;
    case 'd': walk(game, 1, 0); break;
    case '<': climb(game, false); break;
    case '>': climb(game, true); break;
    case 'f': report(game, ud_clear(game->site, game->room, &events, game->error), &events); break;
    case 'l': act_here(game, "loot"); break;
    case 'x': act_here(game, "dig"); break;
    case 'r':
        report(game, ud_restock(game->site, DAYS_AWAY, &events, game->error), &events);
        come_in(game);
        break;
    case '\n': draw(game); break;
    default: break;
    }
}

int main(int argc, char **argv) {
    Game game = {.error = ud_error_new()};
    must(&game, ud_mine(argc > 1 ? argv[1] : NULL, NULL, &game.site, game.error));
    ud_site site = site_info(&game);
    printf("%s (seed %s)\n%s\n", site.name, site.seed, site.description);

    come_in(&game);
    for (int key = '\n'; key != EOF && key != 'q'; key = getchar()) take_turn(&game, key);

    ud_document_free(game.site);
    ud_error_free(game.error);
    return 0;
}

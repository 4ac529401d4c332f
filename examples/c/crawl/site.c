// Short ways to read the site.
#include "game.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// For a call that the game cannot go on without.
void must(ud_status status) {
    if (status != UD_OK) {
        fprintf(stderr, "crawl: %s\n", ud_error_message(error));
        exit(1);
    }
}

ud_site site_info(void) {
    ud_site info = UD_INIT(ud_site);
    must(ud_site_info(site, &info, error));
    return info;
}

ud_room room_by_id(uint32_t id) {
    ud_room room = UD_INIT(ud_room);
    must(ud_site_room(site, id - 1, &room, error));
    return room;
}

ud_door door_by_id(uint32_t id) {
    ud_door door = UD_INIT(ud_door);
    must(ud_site_door(site, id - 1, &door, error));
    return door;
}

ud_member member_by_id(uint32_t id) {
    ud_member member = UD_INIT(ud_member);
    must(ud_site_member(site, id, &member, error));
    return member;
}

ud_grid grid_of(uint32_t level) {
    ud_grid grid = UD_INIT(ud_grid);
    must(ud_site_grid(site, level, &grid, error));
    return grid;
}

// A cell's index in the grid's arrays, or SIZE_MAX if it is off the map.
size_t place_in(const ud_grid *grid, ud_cell cell) {
    bool inside = (uint32_t)cell.x < grid->width && (uint32_t)cell.y < grid->height;
    return inside ? (size_t)cell.y * grid->width + (size_t)cell.x : SIZE_MAX;
}

uint32_t room_at(uint32_t level, ud_cell cell) {
    ud_grid grid = grid_of(level);
    size_t place = place_in(&grid, cell);
    return place == SIZE_MAX ? 0 : grid.rooms[place];
}

bool same_cell(ud_cell one, ud_cell other) {
    return one.x == other.x && one.y == other.y;
}

// The clock seeds the dice, so a resumed game rolls what an unbroken one would. The hero is roller 0.
int roll(const char *dice, uint32_t roller) {
    char seed[64];
    int64_t total;
    snprintf(seed, sizeof seed, "%" PRId64 " %" PRIu32 " %s", site_info().seconds, roller, dice);
    must(ud_roll(dice, seed, &total, error));
    return (int)total;
}

// Prints and frees an action's events, or says why it was refused.
void tell(ud_status status, ud_events **events) {
    if (status != UD_OK) printf("No: %s.\n", ud_error_message(error));
    for (size_t index = 0; index < ud_events_count(*events); index++) {
        ud_event event = UD_INIT(ud_event);
        must(ud_events_get(*events, index, &event, error));
        puts(event.text);
    }
    ud_events_free(*events);
}

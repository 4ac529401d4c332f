// What the hero can do.
#include "game.h"

#include <stdio.h>

enum { DAYS_AWAY = 30, USUAL_DC = 15 };

static int64_t detail(const ud_events *events, size_t index, const char *name) {
    ud_field field = UD_INIT(ud_field);
    must(ud_events_detail(events, index, name, &field, error));
    return field.integer;
}

// Enters the room that the hero stands in. Its traps may wound, or drop the hero into another.
static void enter(Hero *hero) {
    uint32_t id = room_at(hero->level, hero->at), below = 0;
    if (id == 0) return;
    ud_room room = room_by_id(id);
    if (!room.entered) printf("\n%s\n%s\n", room.name, room.text);

    ud_options *alone = ud_options_new();
    ud_events *events;
    must(ud_options_set_int(alone, "party", 1, error));
    ud_status status = ud_enter(site, id, alone, &events, error);
    ud_options_free(alone);
    for (size_t index = 0; index < ud_events_count(events); index++) {
        hero->hp -= (int)detail(events, index, "damage");
        if (below == 0) below = (uint32_t)detail(events, index, "to_room");
    }
    tell(status, &events);
    if (below != 0) {
        hero->level = room_by_id(below).level;
        hero->at = room_by_id(below).at;
        enter(hero);
    }
}

void come_in(Hero *hero) {
    ud_entrance entrance = UD_INIT(ud_entrance);
    must(ud_site_entrance(site, 0, &entrance, error));
    hero->level = room_by_id(entrance.room).level;
    hero->at = entrance.at;
    enter(hero);
}

// Leaves all the hero's treasure in a room, or with a room of 0 parts with it. Returns its worth in gold.
static int64_t unload(uint32_t room) {
    int64_t copper = 0;
    for (size_t index = site_info().carried_count; index-- > 0;) {
        ud_content content = UD_INIT(ud_content);
        ud_events *events;
        must(ud_site_content(site, 0, index, &content, error));
        if (content.opens != 0) continue;
        copper += content.value_cp;
        tell(ud_drop(site, content.id, room, &events, error), &events);
    }
    return copper / 100;
}

static void come_back_later(Hero *hero) {
    printf("You rest in town for %d days, and go back.\n", DAYS_AWAY);
    must(ud_restock(site, DAYS_AWAY, NULL, error));
    hero->hp = FULL_HP;
    come_in(hero);
}

static bool is_on_side(ud_cell cell, ud_cell of, ud_side side) {
    return (side == UD_SIDE_NORTH && cell.y < of.y) || (side == UD_SIDE_SOUTH && cell.y > of.y) ||
           (side == UD_SIDE_WEST && cell.x < of.x) || (side == UD_SIDE_EAST && cell.x > of.x);
}

// The library records what happens to a door. Whether it gives is the game's own rule.
static void try_door(const Hero *hero, ud_door door) {
    bool has_key = door.key != 0 && door.key_room == 0;
    bool opens = door.state == UD_DOOR_STATE_SHUT || (door.state == UD_DOOR_STATE_LOCKED && has_key) ||
                 (door.state == UD_DOOR_STATE_BARRED && is_on_side(hero->at, door.at, door.bar_side));
    ud_events *events;
    if (opens || roll("1d20+2", 0) >= (door.dc ? (int)door.dc : USUAL_DC)) {
        ud_door_state state = opens ? UD_DOOR_STATE_OPEN : UD_DOOR_STATE_BROKEN;
        tell(ud_set_door(site, door.id, state, &events, error), &events);
    } else {
        printf("The door is %s, and holds.\n", door.state == UD_DOOR_STATE_LOCKED ? "locked" : "barred");
    }
}

// Strikes, opens or steps into whatever is on a cell. Returns false if nothing can be done there.
static bool push(Hero *hero, int32_t east, int32_t south) {
    ud_cell from = hero->at, to = {from.x + east, from.y + south};
    if (strike(hero, to)) return true;
    ud_grid grid = grid_of(hero->level);
    size_t place = place_in(&grid, to);
    if (place == SIZE_MAX || grid.flags[place] & (UD_CELL_SECRET | UD_CELL_BLOCKED)) return false;
    if (grid.flags[place] & UD_CELL_WALKABLE) {
        hero->at = to;
        if (grid.rooms[place] != room_at(hero->level, from)) enter(hero);
    } else if (grid.doors[place] != 0) {
        try_door(hero, door_by_id(grid.doors[place]));
    } else {
        return false;
    }
    return true;
}

static void climb(Hero *hero) {
    ud_landing landing = UD_INIT(ud_landing);
    ud_entrance entrance = UD_INIT(ud_entrance);
    must(ud_site_stairs(site, hero->level, hero->at.x, hero->at.y, &landing, error));
    must(ud_site_entrance(site, 0, &entrance, error));
    if (landing.level != 0 && !landing.blocked) {
        hero->level = landing.level;
        hero->at = landing.at;
        enter(hero);
    } else if (hero->level == room_by_id(entrance.room).level && same_cell(hero->at, entrance.at)) {
        hero->gold += unload(0);
        come_back_later(hero);
    } else {
        puts("There is no way up or down here.");
    }
}

// Finds the secret doors within two cells.
static void search(const Hero *hero) {
    for (int32_t near = 0; near < 25; near++) {
        ud_grid grid = grid_of(hero->level);
        size_t place = place_in(&grid, (ud_cell){hero->at.x + near % 5 - 2, hero->at.y + near / 5 - 2});
        ud_events *events;
        if (place != SIZE_MAX && grid.flags[place] & UD_CELL_SECRET) {
            tell(ud_reveal(site, grid.doors[place], &events, error), &events);
        }
    }
}

// Any action can be called by its name. This one serves for those that take a room.
static void act_here(const Hero *hero, const char *action) {
    uint32_t room = room_at(hero->level, hero->at);
    if (room == 0) {
        puts("There is nothing in this passage.");
        return;
    }
    ud_options *options = ud_options_new();
    ud_events *events;
    must(ud_options_set_int(options, "room", room, error));
    tell(ud_apply(site, action, options, &events, error), &events);
    ud_options_free(options);
}

// Returns whether it took a round.
static bool act(Hero *hero, int key) {
    switch (key) {
    case 'w': return push(hero, 0, -1);
    case 'a': return push(hero, -1, 0);
    case 's': return push(hero, 0, 1);
    case 'd': return push(hero, 1, 0);
    case 'c': climb(hero); return true;
    case 'e': search(hero); return true;
    case 't': act_here(hero, "loot"); return true;
    case 'x': act_here(hero, "dig"); return true;
    default: return false;
    }
}

void take_turn(Hero *hero, int key) {
    if (!act(hero, key)) return;
    move_monsters(hero);
    ud_options *round = ud_options_new();
    must(ud_options_set_int(round, "rounds", 1, error));
    must(ud_wait(site, round, NULL, error));
    ud_options_free(round);
    if (hero->hp > 0) return;

    puts("You fall, and crawl out with nothing but your keys.");
    unload(room_at(hero->level, hero->at));
    come_back_later(hero);
}

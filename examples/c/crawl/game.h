// What the crawl's files share. The site is the whole state of the game, and the hero is its `data`.
#ifndef GAME_H
#define GAME_H

#include <underdelve.h>

enum { FULL_HP = 60, TORCH = 8, MOST_SEEN = (2 * TORCH + 1) * (2 * TORCH + 1) };

typedef struct {
    uint32_t level;
    ud_cell at;
    int hp;
    int64_t gold;
} Hero;

extern ud_document *site;
extern ud_error *error;

// site.c
void must(ud_status status);
ud_site site_info(void);
ud_room room_by_id(uint32_t id);
ud_door door_by_id(uint32_t id);
ud_member member_by_id(uint32_t id);
ud_grid grid_of(uint32_t level);
size_t place_in(const ud_grid *grid, ud_cell cell);
uint32_t room_at(uint32_t level, ud_cell cell);
bool same_cell(ud_cell one, ud_cell other);
int roll(const char *dice, uint32_t roller);
void tell(ud_status status, ud_events **events);

// save.c
void open_game(const char *path, const char *seed);
void save_game(const char *path);
bool read_hero(Hero *hero);
void write_hero(const Hero *hero);

// hero.c
void come_in(Hero *hero);
void take_turn(Hero *hero, int key);

// monsters.c
typedef struct {
    size_t count;
    uint32_t *ids;
    ud_cell *cells;
} Monsters;

Monsters monsters_on(uint32_t level);
void free_monsters(Monsters *monsters);
bool strike(const Hero *hero, ud_cell cell);
void move_monsters(Hero *hero);

// view.c
void draw(const Hero *hero);

#endif

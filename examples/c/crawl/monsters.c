// Fighting and chasing. Every monster's cell and wounds are the site's.
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

enum { EARSHOT = 10, HERO_AC = 2 };

Monsters monsters_on(uint32_t level) {
    Monsters all = {0};
    must(ud_site_members(site, level, NULL, 0, &all.count, error));
    all.ids = calloc(all.count + 1, sizeof *all.ids);
    all.cells = calloc(all.count + 1, sizeof *all.cells);
    if (!all.ids || !all.cells) abort();
    must(ud_site_members(site, level, all.ids, all.count, &all.count, error));
    for (size_t index = 0; index < all.count; index++) all.cells[index] = member_by_id(all.ids[index]).at;
    return all;
}

void free_monsters(Monsters *monsters) {
    free(monsters->ids);
    free(monsters->cells);
}

static ud_creature kind_of(const ud_member *member) {
    ud_creature kind = UD_INIT(ud_creature);
    must(ud_site_find_creature(site, member->creature, &kind, error));
    return kind;
}

// Strikes at the monster on a cell, if there is one.
bool strike(const Hero *hero, ud_cell cell) {
    Monsters all = monsters_on(hero->level);
    uint32_t id = 0;
    for (size_t index = 0; index < all.count; index++) {
        if (same_cell(all.cells[index], cell)) id = all.ids[index];
    }
    free_monsters(&all);
    if (id == 0) return false;

    ud_member member = member_by_id(id);
    ud_creature kind = kind_of(&member);
    ud_events *events;
    if (member.asleep || roll("1d20+7", 0) >= 19 - kind.ac) {
        tell(ud_hurt(site, id, (uint32_t)roll("1d8+2", 0), &events, error), &events);
    } else {
        printf("You miss the %s.\n", kind.name);
    }
    return true;
}

static void attack(Hero *hero, const ud_member *member) {
    ud_creature kind = kind_of(member);
    if (roll("1d20", member->id) + (int)kind.hit_dice < 19 - HERO_AC) {
        printf("The %s misses.\n", kind.name);
        return;
    }
    int damage = roll("1d6", member->id);
    hero->hp -= damage;
    printf("The %s hits you for %d.\n", kind.name, damage);
}

// Each monster that is awake and has a short way to the hero takes a step along it, or attacks.
void move_monsters(Hero *hero) {
    Monsters all = monsters_on(hero->level);
    ud_path_rules rules = UD_INIT(ud_path_rules);
    rules.limit = EARSHOT;
    rules.avoid = all.cells;
    rules.avoid_count = all.count;
    for (size_t index = 0; index < all.count; index++) {
        ud_member member = member_by_id(all.ids[index]);
        ud_cell way[2];
        size_t length;
        if (member.asleep || member.at.x < 0 || kind_of(&member).movement == 0) continue;
        must(ud_site_path(site, hero->level, member.at, hero->at, &rules, way, 2, &length, error));
        if (length > 2) {
            must(ud_place(site, member.id, hero->level, way[1].x, way[1].y, NULL, error));
            all.cells[index] = way[1];
        } else if (length > 0) {
            attack(hero, &member);
        }
    }
    free_monsters(&all);
}

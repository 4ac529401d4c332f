// Underdelve: seeded old-school underworlds that keep living. For C99 and C++17.
// SPDX-License-Identifier: MIT OR Apache-2.0
// Generated from core/src/capi and host/c by `cargo xtask generate`. Do not edit.
//
// Failure. A call that can fail returns a ud_status and takes a ud_error, which may be NULL. Any
// other pointer that is NULL is refused, unless its function or type allows it. On failure an
// out-parameter is NULL or 0, and a record is left as it was. No fault unwinds into your code, but
// running out of memory ends the process.
//
// Ownership. There are six opaque owners, each with one _free: ud_document, ud_options, ud_events,
// ud_value, ud_files and ud_error. None depends on another, and the library keeps no pointer that
// you pass. A const pointer in a record is lent: do not free it or write through it. What a
// document lends is good until its next action, even a refused one, or its free.
//
// Strings. All are UTF-8 and end with a NUL. One that you are given is never NULL: an absent one
// is "". A NUL within a text is lent as U+FFFD.
//
// Records. A struct that begins with struct_size may gain fields at its end, and the library writes
// no more than that many bytes. Declare one with UD_INIT, and reuse it as you like. An index
// counts from 0 and an id from 1, so an id of 0 is none. Other absent numbers are 0 too.
//
// Kinds. An enum is a uint32_t whose values never change. A later library may add some, so give a
// switch a default. _OTHER is a kind that the library knows by name but has no constant for;
// ud_document_field reads that name.
//
// Threads. The library starts no thread and opens no file. Its only global state is its built-in
// tables and font, which it parses once and keeps. An owner may move between threads. Any number of calls
// may read one at once, and use what it lends; a call that changes one must have it to itself.
// A failure changes the ud_error that it is given.

#ifndef UNDERDELVE_H
#define UNDERDELVE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Initialises a record: ud_room room = UD_INIT(ud_room);
#ifdef __cplusplus
#define UD_INIT(type) [] { type ud_new_{}; ud_new_.struct_size = sizeof(type); return ud_new_; }()
#else
#define UD_INIT(type) {.struct_size = sizeof(type)}
#endif

// The tiles of a level. Floor, water, up and down belong to rooms, and the last three to passages.
#define UD_TILE_ROCK '#'
#define UD_TILE_FLOOR '.'
#define UD_TILE_WATER '~'
#define UD_TILE_UP '<'
#define UD_TILE_DOWN '>'
#define UD_TILE_PASSAGE ','
#define UD_TILE_DOOR '+'
#define UD_TILE_SECRET_DOOR 'S'

// Changes only when a program built with an older header would no longer work.
#define UD_ABI_VERSION 1

// A flag of a cell: it can be walked on now. A door's can when it is open or broken.
#define UD_CELL_WALKABLE 1

// It blocks sight: rock, a door that is not open, or a pillar, shelves, a tree or rubble that fills it.
#define UD_CELL_OPAQUE 2

// It is water.
#define UD_CELL_WATER 4

// Furniture or rubble fills it.
#define UD_CELL_BLOCKED 8

// It is a secret door that has not been found.
#define UD_CELL_SECRET 16

// A path passes the doors that are open or broken.
#define UD_DOORS_OPEN 0

// It also passes those that are only shut.
#define UD_DOORS_UNLOCKED 1

// It also passes those that are locked or barred.
#define UD_DOORS_ALL 2

// What a call came to. Anything but `UD_OK` is a failure.
enum ud_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It worked.
    UD_OK = 0,
    // An unknown operation or option, or a value that an option does not allow.
    UD_ERROR_OPTION = 1,
    // A bad dice expression.
    UD_ERROR_DICE = 2,
    // A bad table, creature or other content.
    UD_ERROR_TABLE = 3,
    // A save that cannot be read.
    UD_ERROR_SAVE = 4,
    // An action that the document's present state does not allow.
    UD_ERROR_ACTION = 5,
    // A fault in Underdelve, which was caught. If it was in an action, the document may be half
    // changed; it is still safe to read and free.
    UD_ERROR_INTERNAL = 6,
    // A NULL pointer, bad UTF-8, a bad `struct_size`, or the wrong kind of document.
    UD_ERROR_ARGUMENT = 7,
    // An index or id that names no record.
    UD_ERROR_RANGE = 8,
    // A failure of some other kind.
    UD_ERROR_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_status ud_status;
#else
typedef uint32_t ud_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a document is.
enum ud_document_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_DOCUMENT_KIND_NONE = 0,
    UD_DOCUMENT_KIND_SITE = 1,
    UD_DOCUMENT_KIND_REGION = 2,
    UD_DOCUMENT_KIND_CAT = 3,
    UD_DOCUMENT_KIND_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_document_kind ud_document_kind;
#else
typedef uint32_t ud_document_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a `ud_field` holds.
enum ud_type
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Nothing is at the path. A save leaves out most fields that are false, 0 or empty.
    UD_TYPE_ABSENT = 0,
    UD_TYPE_BOOL = 1,
    UD_TYPE_INT = 2,
    UD_TYPE_STRING = 3,
    UD_TYPE_LIST = 4,
    UD_TYPE_RECORD = 5,
    // A number that no `int64_t` holds. `string` spells it.
    UD_TYPE_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_type ud_type;
#else
typedef uint32_t ud_type;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What made a site.
enum ud_site_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_SITE_KIND_MINE = 1,
    UD_SITE_KIND_CAVERN = 2,
    UD_SITE_KIND_DUNGEON = 3,
    UD_SITE_KIND_TEMPLE = 4,
    UD_SITE_KIND_IMPORTED = 5,
    UD_SITE_KIND_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_site_kind ud_site_kind;
#else
typedef uint32_t ud_site_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a level's walls were made.
enum ud_walls
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_WALLS_NONE = 0,
    UD_WALLS_NATURAL = 1,
    UD_WALLS_DUG = 2,
    UD_WALLS_WORKED = 3,
    UD_WALLS_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_walls ud_walls;
#else
typedef uint32_t ud_walls;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What sort of place a room is.
enum ud_room_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_ROOM_KIND_HUB = 1,
    UD_ROOM_KIND_SHAFT = 2,
    UD_ROOM_KIND_CAVE = 3,
    UD_ROOM_KIND_HAMLET = 4,
    UD_ROOM_KIND_VILLAGE = 5,
    UD_ROOM_KIND_NORMAL = 6,
    UD_ROOM_KIND_LAIR = 7,
    UD_ROOM_KIND_EMPTY = 8,
    UD_ROOM_KIND_TRAPPED = 9,
    UD_ROOM_KIND_STAIRS = 10,
    UD_ROOM_KIND_KEYED = 11,
    UD_ROOM_KIND_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_room_kind ud_room_kind;
#else
typedef uint32_t ud_room_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A side of a room. North is towards row 0.
enum ud_side
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_SIDE_NONE = 0,
    UD_SIDE_NORTH = 1,
    UD_SIDE_EAST = 2,
    UD_SIDE_SOUTH = 3,
    UD_SIDE_WEST = 4,
    UD_SIDE_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_side ud_side;
#else
typedef uint32_t ud_side;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a door is made of.
enum ud_material
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_MATERIAL_ROTTING_WOOD = 1,
    UD_MATERIAL_HEAVY_WOOD = 2,
    UD_MATERIAL_STONE = 3,
    UD_MATERIAL_METAL = 4,
    UD_MATERIAL_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_material ud_material;
#else
typedef uint32_t ud_material;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a door is fastened.
enum ud_lock
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_LOCK_UNLOCKED = 1,
    UD_LOCK_BARRED = 2,
    UD_LOCK_LOCKED = 3,
    UD_LOCK_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_lock ud_lock;
#else
typedef uint32_t ud_lock;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a door stands.
enum ud_door_state
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_DOOR_STATE_OPEN = 1,
    UD_DOOR_STATE_SHUT = 2,
    UD_DOOR_STATE_LOCKED = 3,
    UD_DOOR_STATE_BARRED = 4,
    UD_DOOR_STATE_BROKEN = 5,
    UD_DOOR_STATE_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_door_state ud_door_state;
#else
typedef uint32_t ud_door_state;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What sort of way a link is. A window cannot be walked, and a fall leads only down.
enum ud_link_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_LINK_KIND_PASSAGE = 1,
    UD_LINK_KIND_SIDE_PATH = 2,
    UD_LINK_KIND_SECRET = 3,
    UD_LINK_KIND_WINDOW = 4,
    UD_LINK_KIND_STAIRS = 5,
    UD_LINK_KIND_DESCENT = 6,
    UD_LINK_KIND_FALL = 7,
    UD_LINK_KIND_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_link_kind ud_link_kind;
#else
typedef uint32_t ud_link_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What sort of way an entrance is.
enum ud_entrance_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_ENTRANCE_KIND_ADIT = 1,
    UD_ENTRANCE_KIND_SHAFT = 2,
    UD_ENTRANCE_KIND_MOUTH = 3,
    UD_ENTRANCE_KIND_EXIT = 4,
    UD_ENTRANCE_KIND_GATE = 5,
    UD_ENTRANCE_KIND_HIDDEN = 6,
    UD_ENTRANCE_KIND_STAIRS = 7,
    UD_ENTRANCE_KIND_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_entrance_kind ud_entrance_kind;
#else
typedef uint32_t ud_entrance_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Something that a map can show.
enum ud_symbol
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_SYMBOL_NONE = 0,
    UD_SYMBOL_PROPS = 1,
    UD_SYMBOL_TIMBERS = 2,
    UD_SYMBOL_CRACKS = 3,
    UD_SYMBOL_BARROW = 4,
    UD_SYMBOL_LANTERN = 5,
    UD_SYMBOL_HOLLOW = 6,
    UD_SYMBOL_LADDER = 7,
    UD_SYMBOL_RUBBLE = 8,
    UD_SYMBOL_RAILS = 9,
    UD_SYMBOL_ORE = 10,
    UD_SYMBOL_GEMS = 11,
    UD_SYMBOL_FOSSIL = 12,
    UD_SYMBOL_STALAGMITES = 13,
    UD_SYMBOL_LOW_ROOF = 14,
    UD_SYMBOL_WATERFALL = 15,
    UD_SYMBOL_PUDDLE = 16,
    UD_SYMBOL_HUT = 17,
    UD_SYMBOL_HEARTH = 18,
    UD_SYMBOL_CLIFF = 19,
    UD_SYMBOL_SLOPE = 20,
    UD_SYMBOL_PIT = 21,
    UD_SYMBOL_LAVA = 22,
    UD_SYMBOL_PLATFORM = 23,
    UD_SYMBOL_WINDOW = 24,
    UD_SYMBOL_STATUE = 25,
    UD_SYMBOL_ALTAR = 26,
    UD_SYMBOL_PILLAR = 27,
    UD_SYMBOL_COFFIN = 28,
    UD_SYMBOL_BONES = 29,
    UD_SYMBOL_TREE = 30,
    UD_SYMBOL_PAINTING = 31,
    UD_SYMBOL_WINCH = 32,
    UD_SYMBOL_EGGS = 33,
    UD_SYMBOL_TOOLS = 34,
    UD_SYMBOL_CANDLE = 35,
    UD_SYMBOL_STAIRS = 36,
    UD_SYMBOL_SLIME_PIT = 37,
    UD_SYMBOL_DAIS = 38,
    UD_SYMBOL_THRONE = 39,
    UD_SYMBOL_TOMB = 40,
    UD_SYMBOL_WELL = 41,
    UD_SYMBOL_FOUNTAIN = 42,
    UD_SYMBOL_POOL = 43,
    UD_SYMBOL_TABLE = 44,
    UD_SYMBOL_BENCH = 45,
    UD_SYMBOL_BED = 46,
    UD_SYMBOL_SHELVES = 47,
    UD_SYMBOL_CRATES = 48,
    UD_SYMBOL_BARRELS = 49,
    UD_SYMBOL_BRAZIER = 50,
    UD_SYMBOL_CAGE = 51,
    UD_SYMBOL_ANVIL = 52,
    UD_SYMBOL_RACK = 53,
    UD_SYMBOL_CAULDRON = 54,
    UD_SYMBOL_CIRCLE = 55,
    UD_SYMBOL_GRATE = 56,
    UD_SYMBOL_CHAINS = 57,
    UD_SYMBOL_LECTERN = 58,
    UD_SYMBOL_CHANNEL = 59,
    UD_SYMBOL_MIRROR = 60,
    UD_SYMBOL_MACHINE = 61,
    UD_SYMBOL_STRAW = 62,
    UD_SYMBOL_WEBS = 63,
    UD_SYMBOL_FUNGUS = 64,
    UD_SYMBOL_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_symbol ud_symbol;
#else
typedef uint32_t ud_symbol;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What sort of thing an entry is.
enum ud_content_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_CONTENT_KIND_SCENERY = 1,
    UD_CONTENT_KIND_TRAP = 2,
    UD_CONTENT_KIND_MONSTER = 3,
    UD_CONTENT_KIND_TREASURE = 4,
    UD_CONTENT_KIND_EXIT = 5,
    UD_CONTENT_KIND_CORPSE = 6,
    UD_CONTENT_KIND_SPECIAL = 7,
    UD_CONTENT_KIND_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_content_kind ud_content_kind;
#else
typedef uint32_t ud_content_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a trap does besides damage.
enum ud_effect
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_EFFECT_NONE = 0,
    UD_EFFECT_COLLAPSE = 1,
    UD_EFFECT_FALL = 2,
    UD_EFFECT_BLACKDAMP = 3,
    UD_EFFECT_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_effect ud_effect;
#else
typedef uint32_t ud_effect;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How play brought an entry to its room.
enum ud_origin
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_ORIGIN_NONE = 0,
    UD_ORIGIN_MOVED = 1,
    UD_ORIGIN_VERMIN = 2,
    UD_ORIGIN_WILDLIFE = 3,
    UD_ORIGIN_IMMIGRANT = 4,
    UD_ORIGIN_SPAWNED = 5,
    UD_ORIGIN_ADDED = 6,
    UD_ORIGIN_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_origin ud_origin;
#else
typedef uint32_t ud_origin;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// The standing of a monster among its kind.
enum ud_role
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_ROLE_NONE = 0,
    UD_ROLE_LEADER = 1,
    UD_ROLE_SHAMAN = 2,
    UD_ROLE_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_role ud_role;
#else
typedef uint32_t ud_role;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A denomination: 1 pp = 10 gp = 100 sp = 1,000 cp.
enum ud_coin
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_COIN_NONE = 0,
    UD_COIN_COPPER = 1,
    UD_COIN_SILVER = 2,
    UD_COIN_GOLD = 3,
    UD_COIN_PLATINUM = 4,
    UD_COIN_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_coin ud_coin;
#else
typedef uint32_t ud_coin;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A creature's rank among the things that corpses breed.
enum ud_order
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_ORDER_SLIME = 1,
    UD_ORDER_VERMIN = 2,
    UD_ORDER_ANIMAL = 3,
    UD_ORDER_HUMANOID = 4,
    UD_ORDER_MAN = 5,
    UD_ORDER_MONSTER = 6,
    UD_ORDER_MONSTER1 = 7,
    UD_ORDER_MONSTER2 = 8,
    UD_ORDER_MONSTER3 = 9,
    UD_ORDER_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_order ud_order;
#else
typedef uint32_t ud_order;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How well a creature thinks.
enum ud_intelligence
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_INTELLIGENCE_MINDLESS = 1,
    UD_INTELLIGENCE_ANIMAL = 2,
    UD_INTELLIGENCE_SEMI = 3,
    UD_INTELLIGENCE_INTELLIGENT = 4,
    UD_INTELLIGENCE_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_intelligence ud_intelligence;
#else
typedef uint32_t ud_intelligence;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What covers a hex.
enum ud_terrain
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_TERRAIN_NONE = 0,
    UD_TERRAIN_WATER = 1,
    UD_TERRAIN_PLAIN = 2,
    UD_TERRAIN_FOREST = 3,
    UD_TERRAIN_HILLS = 4,
    UD_TERRAIN_WOODED_HILLS = 5,
    UD_TERRAIN_MOUNTAINS = 6,
    UD_TERRAIN_SWAMP = 7,
    UD_TERRAIN_DESERT = 8,
    UD_TERRAIN_TUNDRA = 9,
    UD_TERRAIN_JUNGLE = 10,
    UD_TERRAIN_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_terrain ud_terrain;
#else
typedef uint32_t ud_terrain;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How two factions stand.
enum ud_standing
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_STANDING_WAR = 1,
    UD_STANDING_HOSTILE = 2,
    UD_STANDING_FRIENDLY = 3,
    UD_STANDING_ALLIANCE = 4,
    UD_STANDING_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_standing ud_standing;
#else
typedef uint32_t ud_standing;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// How a settlement is drawn.
enum ud_village_kind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_VILLAGE_KIND_VILLAGE = 1,
    UD_VILLAGE_KIND_TOWN = 2,
    UD_VILLAGE_KIND_CITY = 3,
    UD_VILLAGE_KIND_KEEP = 4,
    UD_VILLAGE_KIND_LAIR = 5,
    UD_VILLAGE_KIND_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_village_kind ud_village_kind;
#else
typedef uint32_t ud_village_kind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a group set out to do.
enum ud_purpose
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    UD_PURPOSE_PATROL = 1,
    UD_PURPOSE_HUNTERS = 2,
    UD_PURPOSE_SETTLERS = 3,
    UD_PURPOSE_INVESTIGATORS = 4,
    UD_PURPOSE_OTHER = 255,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ud_purpose ud_purpose;
#else
typedef uint32_t ud_purpose;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A site, or any other document that can be acted on and saved.
typedef struct ud_document ud_document;

// Holds the latest failure of the calls that it was passed to. Success leaves it as it was.
typedef struct ud_error ud_error;

// The events of one action, in order. They do not depend on the document.
typedef struct ud_events ud_events;

// What a rendering or an export made. It is in memory, and does not depend on the document.
typedef struct ud_files ud_files;

// The named options of an operation, which checks them when it runs. Wherever a call takes
// options, NULL means none, and they are copied, so one set can serve many calls.
//
// A dotted name of up to 32 parts reaches into a record, as in "corpse.hp". A part that is a
// number is a list index, as in "corpses.0.hp"; a list is filled in order from 0. An option that
// takes a file, such as "tables", takes its text: the library opens no files. Tables are
// loaded by the first call that uses the set, and kept for later calls.
typedef struct ud_options ud_options;

// The result of a request, or the answer to a question.
typedef struct ud_value ud_value;

// What is at a path. A path is names and list indexes joined by dots, such as "faces.0", and ""
// is the whole. "#0", "#1" and so on reach a record's members in turn, whatever their names.
typedef struct {
    size_t struct_size;
    // Its name, when it is a member of a record.
    const char *name;
    // A string's text.
    const char *string;
    // A whole number, or 1 for true.
    int64_t integer;
    // The number of items in a list or of members in a record.
    size_t count;
    ud_type type;
} ud_field;

// A site as a whole, and how many records of each sort it has.
typedef struct {
    size_t struct_size;
    const char *name;
    // The seed that makes it again.
    const char *seed;
    // What this place is, in a paragraph.
    const char *description;
    // The game time since it was made.
    int64_t seconds;
    size_t level_count;
    size_t room_count;
    size_t door_count;
    size_t link_count;
    size_t entrance_count;
    size_t feature_count;
    size_t creature_count;
    ud_site_kind kind;
    // The revision of the generator that made it.
    uint32_t revision;
    // The number of entries that the party carries, which `ud_site_content` reads as room 0.
    size_t carried_count;
} ud_site;

// A five-foot square, counted from 0 at the top left. Both are -1 where a site has no map.
typedef struct {
    int32_t x;
    int32_t y;
} ud_cell;

// One floor of a site.
typedef struct {
    size_t struct_size;
    const char *name;
    // `width * height` of the `UD_TILE_` characters, then a NUL. The tile at a cell is
    // `tiles[y * width + x]`. No action changes a tile.
    const char *tiles;
    // Its depth, counted from 1.
    uint32_t id;
    // The number of columns, or 0 if it has no map.
    uint32_t width;
    uint32_t height;
    ud_walls walls;
    // The stairs of an open bottom, which are the next level's "entrance". Otherwise -1, -1.
    ud_cell stairs_down;
} ud_level;

// A rectangle of cells. All are 0 where a site has no map.
typedef struct {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} ud_rect;

// A keyed place on a level.
typedef struct {
    size_t struct_size;
    // What the map shows, such as "12a".
    const char *label;
    const char *name;
    // What the room itself is like, apart from what it holds.
    const char *text;
    // The game master's own note.
    const char *note;
    size_t content_count;
    // Always its index plus 1.
    uint32_t id;
    // The id of its level.
    uint32_t level;
    ud_room_kind kind;
    // A cell near its middle.
    ud_cell at;
    ud_rect bounds;
    // Whether the party has been here.
    bool entered;
    // Whether something moved in, grew or rose here while the party was last away.
    bool changed;
} ud_room;

// A door in a room's wall.
typedef struct {
    size_t struct_size;
    // How it is found or opened.
    const char *text;
    uint32_t id;
    // The id of its level.
    uint32_t level;
    ud_cell at;
    // The id of the room whose wall it is in.
    uint32_t room;
    ud_side side;
    ud_material material;
    ud_lock lock;
    // The difficulty class of picking its lock or forcing its bar, or 0.
    uint32_t dc;
    // The id of the room where the key to its lock lies, or 0.
    uint32_t key_room;
    // The side of the door that its bar is on, or `UD_SIDE_NONE`.
    ud_side bar_side;
    bool secret;
    // Whether the party has found a secret door.
    bool found;
    // How it stands now. `lock` is only what it has to fasten it.
    ud_door_state state;
    // The id of the entry that is its key, or 0. With a `key_room` of 0, the party carries it.
    uint32_t key;
} ud_door;

// A way between two rooms. One between levels runs from the upper room to the lower.
typedef struct {
    size_t struct_size;
    uint32_t id;
    ud_link_kind kind;
    // The id of the room at one end.
    uint32_t from;
    // The id of the room at the other.
    uint32_t to;
    // Where it leaves `from`: on a level the passage cell beside the room, else a room cell.
    ud_cell from_at;
    // Where it reaches `to`, likewise.
    ud_cell to_at;
    // Whether rubble has closed it.
    bool blocked;
} ud_link;

// A way between the surface and a room.
typedef struct {
    size_t struct_size;
    // The id of the room that it opens into.
    uint32_t room;
    ud_entrance_kind kind;
    ud_cell at;
    // Whether rubble has closed it.
    bool blocked;
} ud_entrance;

// Something laid over the tiles, such as rails or rubble.
typedef struct {
    size_t struct_size;
    size_t cell_count;
    uint32_t id;
    ud_symbol kind;
    // The id of its level.
    uint32_t level;
    // Whether it stops anyone from walking there.
    bool blocks;
} ud_feature;

// One entry in a room: scenery, a trap, a group of monsters or corpses, a treasure or a way out.
typedef struct {
    size_t struct_size;
    // Its sentences in the key.
    const char *text;
    // The id of the table row that made it.
    const char *row;
    // The id of the monsters' kind, for `ud_site_find_creature`.
    const char *creature;
    // The own name of a fallen character, or of the first of the monsters.
    const char *name;
    // A trap's damage dice.
    const char *damage;
    // The saving throw that a trap allows.
    const char *save;
    // The hit points of each of `hp_count` creatures, in the order of the cells. NULL if none.
    const uint32_t *hp;
    size_t hp_count;
    size_t cell_count;
    size_t item_count;
    // The total worth of its priced pieces, in copper.
    int64_t value_cp;
    // Unique in the site, and never reused.
    uint32_t id;
    ud_content_kind kind;
    // How it is drawn.
    ud_symbol symbol;
    ud_effect effect;
    // The number of creatures or of pieces of treasure.
    uint32_t count;
    // The ten-minute turns that free a treasure from the rock, or 0 if it is loose.
    uint32_t dig_turns;
    // The number of encumbering items that a treasure counts as.
    uint32_t encumbrance;
    // The hours that one worker needs to clear a collapse.
    uint32_t man_hours;
    // The id of the room that a falling floor drops into, or 0.
    uint32_t to_room;
    // The id of the door that a key unlocks, or 0.
    uint32_t opens;
    // How play brought it here. What the generator placed has none.
    ud_origin origin;
    // The standing of the first of the monsters.
    ud_role role;
    // Whether blackdamp kills.
    bool lethal;
    // Whether a trap has gone off.
    bool sprung;
    // Whether the monsters are asleep.
    bool asleep;
    // The id of each of `hp_count` monsters. NULL for any other entry.
    const uint32_t *members;
    // The hit points of each of `hp_count` monsters when unhurt. NULL for any other entry.
    const uint32_t *max_hp;
    // Its place in its room, for `ud_site_content_cell` and `ud_site_content_item`.
    size_t index;
    // The id of its room, or 0 if the party carries it.
    uint32_t room;
    // The id of the monster that carries it, or 0.
    uint32_t holder;
} ud_content;

// One piece of a treasure, or several that are alike.
typedef struct {
    size_t struct_size;
    // Its name in the singular.
    const char *name;
    // Their total worth in copper, or 0 if they are not `priced`.
    int64_t value_cp;
    uint32_t count;
    ud_coin coin;
    bool priced;
} ud_item;

// The statistics of a kind of creature.
typedef struct {
    size_t struct_size;
    const char *id;
    const char *name;
    const char *plural;
    const char *attacks;
    const char *special;
    // All of its statistics on one line, as a key prints them.
    const char *stat_line;
    // Its eight-sided hit dice. 0 is half a die.
    uint32_t hit_dice;
    // The hit points added to their roll.
    int32_t hit_bonus;
    // The number of its special abilities.
    uint32_t stars;
    // Its descending armour class. The ascending one is 19 minus this.
    int32_t ac;
    // The feet that it moves in a turn.
    uint32_t movement;
    // From 2 to 12.
    uint32_t morale;
    ud_order order;
    ud_intelligence intelligence;
    bool undead;
    // Whether it is undead or a construct.
    bool unliving;
    // Whether its victims rise as more of its kind.
    bool breeds;
    // Whether it is the size of an ogre or more.
    bool large;
} ud_creature;

// A level as it stands now. Each array has one number a cell, at `y * width + x`.
typedef struct {
    size_t struct_size;
    // The `UD_CELL_` flags.
    const uint8_t *flags;
    // The id of the cell's room, or 0 for rock, a passage or a door.
    const uint32_t *rooms;
    // The id of the cell's door, or 0.
    const uint32_t *doors;
    uint32_t level;
    uint32_t width;
    uint32_t height;
} ud_grid;

// How a path may go. You fill this one in, starting from `UD_INIT`.
typedef struct {
    size_t struct_size;
    // `avoid_count` cells that it must keep off, such as those where others stand.
    const ud_cell *avoid;
    size_t avoid_count;
    // One of the `UD_DOORS_` constants.
    uint32_t doors;
    // The most steps that it may take, or 0 for any number.
    uint32_t limit;
    // Whether it may step diagonally, which counts as a step and a half and never cuts a corner.
    bool diagonal;
} ud_path_rules;

// The far end of stairs. Where there are none, `level` is 0.
typedef struct {
    size_t struct_size;
    uint32_t level;
    uint32_t room;
    ud_cell at;
    // Whether rubble has closed the way.
    bool blocked;
} ud_landing;

// One living creature.
typedef struct {
    size_t struct_size;
    // The id of its kind, for `ud_site_find_creature`.
    const char *creature;
    // Its own name, if it has one.
    const char *name;
    uint32_t id;
    uint32_t hp;
    // Its hit points when unhurt.
    uint32_t max_hp;
    // The id of its level.
    uint32_t level;
    ud_cell at;
    // The id of the room whose key lists it. In a passage, that is the room that it last left.
    uint32_t room;
    // The id of its group's entry.
    uint32_t content;
    bool asleep;
} ud_member;

// A flat-topped hex. Even columns sit half a hex lower.
typedef struct {
    int32_t column;
    int32_t row;
} ud_hex;

// A region as a whole, and how many records of each sort it has.
typedef struct {
    size_t struct_size;
    const char *name;
    // The seed that makes it again.
    const char *seed;
    size_t faction_count;
    size_t relation_count;
    size_t village_count;
    size_t group_count;
    size_t site_count;
    // The hex at the top left.
    ud_hex origin;
    uint32_t width;
    uint32_t height;
    // The days that have passed since it was made.
    uint32_t day;
    // The revision of the generator that made it.
    uint32_t revision;
} ud_countryside;

// A people, whose villages share their friends and enemies.
typedef struct {
    size_t struct_size;
    // As it stands within a sentence, such as "the Amber League".
    const char *name;
    uint32_t id;
    // The fights that it has had in all.
    uint32_t fights;
    // The chits that it has lost in them.
    uint32_t slain;
    // Whether it came up from below, and makes war on all whom it meets.
    bool menace;
    // Whether it has nobody left.
    bool fallen;
} ud_faction;

// How two factions that have met stand with each other.
typedef struct {
    size_t struct_size;
    // The lower of their ids.
    uint32_t faction;
    uint32_t other;
    ud_standing standing;
    // What is added to their next roll.
    int32_t modifier;
    // The day when it was last rolled or set.
    uint32_t since;
} ud_relation;

// A settlement, with the chits that are at home.
typedef struct {
    size_t struct_size;
    const char *name;
    size_t farmland_count;
    uint32_t id;
    ud_village_kind kind;
    uint32_t faction;
    ud_hex hex;
    uint32_t infantry;
    uint32_t cavalry;
    // The day when it was founded.
    uint32_t founded;
} ud_village;

// Chits in the field.
typedef struct {
    size_t struct_size;
    // The name of the village that it set out from.
    const char *origin;
    uint32_t id;
    uint32_t faction;
    ud_hex hex;
    uint32_t infantry;
    uint32_t cavalry;
    ud_purpose purpose;
    // The id of the village that it belongs to, or 0.
    uint32_t home;
    // The day when it set out.
    uint32_t since;
    // Whether it is on its way home.
    bool returning;
} ud_group;

// A site's place in a region.
typedef struct {
    size_t struct_size;
    const char *name;
    uint32_t id;
    ud_site_kind kind;
    ud_hex hex;
    // The id of the faction that its troglodytes came out as, or 0.
    uint32_t faction;
} ud_placed_site;

// Something that happened, or a roll that came to nothing.
typedef struct {
    size_t struct_size;
    // What sort of thing happened, such as "trap". Later versions add kinds.
    const char *kind;
    // What happened, in a sentence.
    const char *text;
    // The game time when it happened, or -1.
    int64_t seconds;
    // The id of the room where it happened, or 0.
    uint32_t room;
    // The id of the entry that it made or changed, or 0.
    uint32_t content;
    // The number of its details, which are named "#0" and so on as well as by their own names.
    size_t detail_count;
    // The number of rolls behind it, from "rolls.0".
    size_t roll_count;
    // The day when it happened in a region, or -1.
    int64_t day;
    // The hex where it happened, if `has_hex`.
    ud_hex hex;
    bool has_hex;
    // The id of the creature that it concerns, or 0.
    uint32_t member;
    // The ids of the rooms that it changed in any way. NULL if none.
    const uint32_t *changed_rooms;
    size_t changed_room_count;
    // The ids of the doors that it changed. NULL if none.
    const uint32_t *changed_doors;
    size_t changed_door_count;
    // The ids of the entries that it made, changed or took away. NULL if none.
    const uint32_t *changed_contents;
    size_t changed_content_count;
    // The ids of the creatures that it brought, hurt, healed, woke, moved or took away. NULL if none.
    const uint32_t *changed_members;
    size_t changed_member_count;
    // The ids of the features that it made or took away. NULL if none.
    const uint32_t *changed_features;
    size_t changed_feature_count;
} ud_event;

// One file of an export, or a rendering.
typedef struct {
    size_t struct_size;
    // The name that an export's other files know it by. A rendering has none.
    const char *name;
    // `size` bytes and then a NUL, so that text can be used as a string.
    const char *bytes;
    size_t size;
} ud_file;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The `UD_ABI_VERSION` of the library, which must equal the header's.
//
// Ownership: none.
// Threads: any.
uint32_t ud_abi_version(void);

// The library's version, such as "1.2.3".
//
// Ownership: the string is static.
// Threads: any.
const char *ud_version(void);

// Makes an error object, which can serve any number of calls. Never NULL.
//
// Ownership: free it with `ud_error_free`.
// Threads: any. Give each thread its own.
ud_error *ud_error_new(void);

// The status of the latest failure: `UD_OK` if there has been none, or `error` is NULL.
//
// Ownership: none.
// Threads: reads `error`.
ud_status ud_error_status(const ud_error *error);

// The latest failure in words fit to show a user: "" if there has been none, or `error` is NULL.
//
// Ownership: `error` lends the string until its next failure or its free.
// Threads: reads `error`.
const char *ud_error_message(const ud_error *error);

// Frees an error object. NULL is allowed.
//
// Ownership: takes `error`, and ends what it lent.
// Threads: changes `error`.
void ud_error_free(ud_error *error);

// Raises a fault inside the library, so that you can test how your program takes one. Like a real
// fault, it prints a note on standard error and returns `UD_ERROR_INTERNAL`.
//
// Ownership: none.
// Threads: any.
ud_status ud_simulate_fault(ud_error *error);

// Makes an empty set of options. Never NULL.
//
// Ownership: free it with `ud_options_free`.
// Threads: any.
ud_options *ud_options_new(void);

// Sets an option to a whole number, in place of any earlier value.
//
// Ownership: `name` is copied.
// Threads: changes `options`.
ud_status ud_options_set_int(ud_options *options, const char *name, int64_t value, ud_error *error);

// Sets an option to true or false, in place of any earlier value.
//
// Ownership: `name` is copied.
// Threads: changes `options`.
ud_status ud_options_set_bool(ud_options *options, const char *name, bool value, ud_error *error);

// Sets an option to a string, in place of any earlier value.
//
// Ownership: `name` and `value` are copied.
// Threads: changes `options`.
ud_status ud_options_set_string(ud_options *options,
                                const char *name,
                                const char *value,
                                ud_error *error);

// Adds a whole number to the end of a list option, such as "rooms".
//
// Ownership: `name` is copied.
// Threads: changes `options`.
ud_status ud_options_add_int(ud_options *options, const char *name, int64_t value, ud_error *error);

// Adds a string to the end of a list option.
//
// Ownership: `name` and `value` are copied.
// Threads: changes `options`.
ud_status ud_options_add_string(ud_options *options,
                                const char *name,
                                const char *value,
                                ud_error *error);

// Frees a set of options. NULL is allowed.
//
// Ownership: takes `options`.
// Threads: changes `options`.
void ud_options_free(ud_options *options);

// Runs the request called `name`, such as "mine", that makes a document. With no "seed" among
// the options, one is drawn at random and recorded in the document.
//
// Ownership: free `*out` with `ud_document_free`.
// Threads: reads `options`.
ud_status ud_generate(const char *name,
                      const ud_options *options,
                      ud_document **out,
                      ud_error *error);

// Runs any request, such as "roll", and gives its result as a value.
//
// Ownership: free `*out` with `ud_value_free`.
// Threads: reads `options`.
ud_status ud_run(const char *name, const ud_options *options, ud_value **out, ud_error *error);

// Applies the action called `name`, such as "edit". A refused action changes nothing.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`, reads `options`.
ud_status ud_apply(ud_document *document,
                   const char *name,
                   const ud_options *options,
                   ud_events **out,
                   ud_error *error);

// Answers the question called `name`, such as "totals".
//
// Ownership: free `*out` with `ud_value_free`. It does not depend on `document`.
// Threads: reads `document` and `options`.
ud_status ud_ask(const ud_document *document,
                 const char *name,
                 const ud_options *options,
                 ud_value **out,
                 ud_error *error);

// Runs a request written as JSON, such as `{"op": "mine", "seed": 42}`, and gives its result as
// JSON. If that is a document, `ud_from_json` opens it.
//
// Ownership: free `*out` with `ud_string_free`.
// Threads: any.
ud_status ud_run_json(const char *json, char **out, ud_error *error);

// Applies an action or answers a question written as JSON, such as `{"op": "totals"}`, and gives
// the list of events or the answer as JSON.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_string_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_apply_json(ud_document *document, const char *json, char **out, ud_error *error);

// Frees a string that the library gave through a `char **`. NULL is allowed.
//
// Ownership: takes `string`, whose length must not have been changed.
// Threads: any.
void ud_string_free(char *string);

// Generates an abandoned mine and the caverns below it. A seed is any line of text, and "42" is
// the seed 42 of every other host. NULL draws one at random.
//
// Ownership: free `*out` with `ud_document_free`.
// Threads: reads `options`.
ud_status ud_mine(const char *seed, const ud_options *options, ud_document **out, ud_error *error);

// Generates caverns with no mine above them. A NULL seed draws one at random.
//
// Ownership: free `*out` with `ud_document_free`.
// Threads: reads `options`.
ud_status ud_cavern(const char *seed,
                    const ud_options *options,
                    ud_document **out,
                    ud_error *error);

// Generates a dungeon of worked stone. Options include "levels", "rooms", "width" and "height".
// A NULL seed draws one at random.
//
// Ownership: free `*out` with `ud_document_free`.
// Threads: reads `options`.
ud_status ud_dungeon(const char *seed,
                     const ud_options *options,
                     ud_document **out,
                     ud_error *error);

// Rolls dice, such as "3d6+2", and gives the total. A NULL seed draws one at random.
//
// Ownership: none.
// Threads: any.
ud_status ud_roll(const char *dice, const char *seed, int64_t *out, ud_error *error);

// The party enters a room, and may set off its traps. Options include "party" and "via".
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`, reads `options`.
ud_status ud_enter(ud_document *document,
                   uint32_t room_id,
                   const ud_options *options,
                   ud_events **out,
                   ud_error *error);

// Kills a monster in a room, and leaves its corpse. The option "count" kills more, and "content"
// picks a group where there are several.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`, reads `options`.
ud_status ud_kill(ud_document *document,
                  uint32_t room_id,
                  const ud_options *options,
                  ud_events **out,
                  ud_error *error);

// Kills every monster in a room, and leaves their corpses.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_clear(ud_document *document, uint32_t room_id, ud_events **out, ud_error *error);

// Lets time pass within a visit, by the options "rounds", "turns", "hours" and "days".
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`, reads `options`.
ud_status ud_wait(ud_document *document,
                  const ud_options *options,
                  ud_events **out,
                  ud_error *error);

// The party leaves and comes back after some days, to whatever has moved in or risen.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_restock(ud_document *document, uint32_t days, ud_events **out, ud_error *error);

// Opens, shuts, locks, bars or breaks a door, by a `ud_door_state`. It asks for no key.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_set_door(ud_document *document,
                      uint32_t door_id,
                      uint32_t state,
                      ud_events **out,
                      ud_error *error);

// The party finds a secret door.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_reveal(ud_document *document, uint32_t door_id, ud_events **out, ud_error *error);

// Wounds one creature, and wakes its group. At no hit points it dies, and leaves its corpse.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_hurt(ud_document *document,
                  uint32_t member_id,
                  uint32_t damage,
                  ud_events **out,
                  ud_error *error);

// Gives a creature back up to `hp` of the hit points that it has lost.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_heal(ud_document *document,
                  uint32_t member_id,
                  uint32_t hp,
                  ud_events **out,
                  ud_error *error);

// Puts one creature on a walkable cell. In another room it joins that room's entries.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_place(ud_document *document,
                   uint32_t member_id,
                   uint32_t level_id,
                   int32_t x,
                   int32_t y,
                   ud_events **out,
                   ud_error *error);

// Kills one creature, and leaves its corpse.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_kill_member(ud_document *document,
                         uint32_t member_id,
                         ud_events **out,
                         ud_error *error);

// The party takes a room's loose treasure and keys. To take less, name one entry, then one of its
// items by its number counted from 1, then a count of pieces. 0 is all, for each of the three.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_loot(ud_document *document,
                  uint32_t room_id,
                  uint32_t content_id,
                  uint32_t item_number,
                  uint32_t count,
                  ud_events **out,
                  ud_error *error);

// The party leaves an entry that it carries in a room, or with a `room_id` of 0 gives it up.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_drop(ud_document *document,
                  uint32_t content_id,
                  uint32_t room_id,
                  ud_events **out,
                  ud_error *error);

// Keeps a copy of your own JSON on a room, or with a `room_id` of 0 on the site. "null" removes it.
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`.
ud_status ud_set_data(ud_document *document,
                      uint32_t room_id,
                      const char *json,
                      ud_events **out,
                      ud_error *error);

// Opens a save that any host wrote.
//
// Ownership: free `*out` with `ud_document_free`. It does not depend on `json`.
// Threads: any.
ud_status ud_from_json(const char *json, ud_document **out, ud_error *error);

// Saves the whole state of a document. Every host writes the same bytes.
//
// Ownership: free `*out` with `ud_string_free`.
// Threads: reads `document`.
ud_status ud_to_json(const ud_document *document, char **out, ud_error *error);

// Copies a document, for undo or for another thread to act on.
//
// Ownership: free `*out` with `ud_document_free`. It does not depend on `document`.
// Threads: reads `document`.
ud_status ud_document_clone(const ud_document *document, ud_document **out, ud_error *error);

// What a document is: `UD_DOCUMENT_KIND_NONE` if it is NULL.
//
// Ownership: none.
// Threads: reads `document`.
ud_document_kind ud_document_kind_of(const ud_document *document);

// Reads any field of any document by its path in the save, such as "wandering.0.dice". The first
// call after an action copies the whole document, so prefer the `ud_site_` records in a hot loop.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_document_field(const ud_document *document,
                            const char *path,
                            ud_field *out,
                            ud_error *error);

// Frees a document. NULL is allowed.
//
// Ownership: takes `document`, and ends what it lent.
// Threads: changes `document`.
void ud_document_free(ud_document *document);

// Copies a site's name and counts. Like every `ud_site_` call, it refuses other documents.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_info(const ud_document *document, ud_site *out, ud_error *error);

// Copies the level at `index`, counted from 0 at the top.
//
// Ownership: `document` lends the name and tiles until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_level(const ud_document *document, size_t index, ud_level *out, ud_error *error);

// Copies the room at `index`, which is its id less 1.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_room(const ud_document *document, size_t index, ud_room *out, ud_error *error);

// Copies the door at `index`.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_door(const ud_document *document, size_t index, ud_door *out, ud_error *error);

// Copies the link at `index`.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_link(const ud_document *document, size_t index, ud_link *out, ud_error *error);

// Copies the entrance at `index`. The first is the main way in.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_entrance(const ud_document *document,
                           size_t index,
                           ud_entrance *out,
                           ud_error *error);

// Copies the feature at `index`.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_feature(const ud_document *document,
                          size_t index,
                          ud_feature *out,
                          ud_error *error);

// Copies the cell at `index` of the feature at `feature_index`.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_feature_cell(const ud_document *document,
                               size_t feature_index,
                               size_t index,
                               ud_cell *out,
                               ud_error *error);

// Whether a party can stand on a cell: not off the map, nor on rock, an unfound secret door or a
// feature that blocks. Other doors count as open, whatever their locks.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_walkable(const ud_document *document,
                           uint32_t level_id,
                           int32_t x,
                           int32_t y,
                           bool *out,
                           ud_error *error);

// The id of the room that a cell belongs to: 0 for a passage, a door, rock or off the map.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_room_at(const ud_document *document,
                          uint32_t level_id,
                          int32_t x,
                          int32_t y,
                          uint32_t *out,
                          ud_error *error);

// Copies the entry at `index` in a room, or with a `room_id` of 0 among what the party carries. An
// action may move entries, but keeps their ids.
//
// Ownership: `document` lends the strings and hit points until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_content(const ud_document *document,
                          uint32_t room_id,
                          size_t index,
                          ud_content *out,
                          ud_error *error);

// Copies the entry that has an id, in a room or carried. One that is gone is `UD_ERROR_RANGE`.
//
// Ownership: `document` lends the strings and lists until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_find_content(const ud_document *document,
                               uint32_t content_id,
                               ud_content *out,
                               ud_error *error);

// Copies the cell at `index` of a room's entry. Each monster has one.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_content_cell(const ud_document *document,
                               uint32_t room_id,
                               size_t content_index,
                               size_t index,
                               ud_cell *out,
                               ud_error *error);

// Copies the item at `index` of a room's entry.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_content_item(const ud_document *document,
                               uint32_t room_id,
                               size_t content_index,
                               size_t index,
                               ud_item *out,
                               ud_error *error);

// Copies the kind of creature at `index`. They are in order of id, so an action that brings a
// new kind may move them.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_creature(const ud_document *document,
                           size_t index,
                           ud_creature *out,
                           ud_error *error);

// Copies the kind of creature that has an id, such as a `ud_content`'s `creature`.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_find_creature(const ud_document *document,
                                const char *id,
                                ud_creature *out,
                                ud_error *error);

// Lends a level's arrays. They are made once and actions keep them true, so ask again freely.
//
// Ownership: `document` lends the arrays until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_grid(const ud_document *document,
                       uint32_t level_id,
                       ud_grid *out,
                       ud_error *error);

// Finds the cells that can be seen from one, row by row, with the walls and doors that end the
// view. A `radius` of `UINT32_MAX` is no limit. It copies up to `capacity` of them into `cells`,
// and sets `*out` to how many there are. `cells` may be NULL if `capacity` is 0.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_visible(const ud_document *document,
                          uint32_t level_id,
                          int32_t x,
                          int32_t y,
                          uint32_t radius,
                          ud_cell *cells,
                          size_t capacity,
                          size_t *out,
                          ud_error *error);

// Finds a shortest way on one level, with both its ends. It copies the first `capacity` cells into
// `cells`, and sets `*out` to how many there are, which is 0 if there is no way. With NULL `rules`
// it steps from edge to edge of walkable cells. `cells` may be NULL if `capacity` is 0.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_path(const ud_document *document,
                       uint32_t level_id,
                       ud_cell start,
                       ud_cell goal,
                       const ud_path_rules *rules,
                       ud_cell *cells,
                       size_t capacity,
                       size_t *out,
                       ud_error *error);

// Says where the stairs on a cell lead. An entrance, or an open bottom, leads to no landing.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_stairs(const ud_document *document,
                         uint32_t level_id,
                         int32_t x,
                         int32_t y,
                         ud_landing *out,
                         ud_error *error);

// Finds the ids of the living creatures on a level, or with a `level_id` of 0 on all, in rising
// order. It copies up to `capacity` of them into `ids`, and sets `*out` to how many there are.
// `ids` may be NULL if `capacity` is 0.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_site_members(const ud_document *document,
                          uint32_t level_id,
                          uint32_t *ids,
                          size_t capacity,
                          size_t *out,
                          ud_error *error);

// Copies the creature that has an id. One that is dead or gone is `UD_ERROR_RANGE`.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_member(const ud_document *document,
                         uint32_t member_id,
                         ud_member *out,
                         ud_error *error);

// Lends the JSON that `ud_set_data` kept on a room, or with a `room_id` of 0 on the site. It is as
// you gave it, less the white space between values, and "" if there is none.
//
// Ownership: `document` lends the string until its next action or its free.
// Threads: reads `document`.
ud_status ud_site_data(const ud_document *document,
                       uint32_t room_id,
                       const char **out,
                       ud_error *error);

// Generates a hex countryside of rival villages. Options include "width", "height", "villages",
// "sites", "preset" and "map". A NULL seed draws one at random.
//
// Ownership: free `*out` with `ud_document_free`.
// Threads: reads `options`.
ud_status ud_region(const char *seed,
                    const ud_options *options,
                    ud_document **out,
                    ud_error *error);

// Lets days pass in a region. The option "report" is "news", "changes" or "all".
//
// Ownership: ends what `document` lent. Free `*out` with `ud_events_free`; `out` may be NULL.
// Threads: changes `document`, reads `options`.
ud_status ud_advance(ud_document *document,
                     uint32_t days,
                     const ud_options *options,
                     ud_events **out,
                     ud_error *error);

// Copies a region's name and counts. Like every `ud_region_` call, it refuses other documents.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_region_info(const ud_document *document, ud_countryside *out, ud_error *error);

// The terrain of a hex: `UD_TERRAIN_NONE` off the map.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_region_terrain(const ud_document *document,
                            int32_t column,
                            int32_t row,
                            ud_terrain *out,
                            ud_error *error);

// Copies the faction at `index`, which is its id less 1.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_region_faction(const ud_document *document,
                            size_t index,
                            ud_faction *out,
                            ud_error *error);

// Copies the relation at `index`. Factions that have not met have none.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_region_relation(const ud_document *document,
                             size_t index,
                             ud_relation *out,
                             ud_error *error);

// Copies the village at `index`.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_region_village(const ud_document *document,
                            size_t index,
                            ud_village *out,
                            ud_error *error);

// Copies the hex of farmland at `index` of the village at `village_index`.
//
// Ownership: none.
// Threads: reads `document`.
ud_status ud_region_farmland(const ud_document *document,
                             size_t village_index,
                             size_t index,
                             ud_hex *out,
                             ud_error *error);

// Copies the group at `index`.
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_region_group(const ud_document *document,
                          size_t index,
                          ud_group *out,
                          ud_error *error);

// Copies the name and place of the site at `index`. Act on it with `ud_apply` and "play".
//
// Ownership: `document` lends the strings until its next action or its free.
// Threads: reads `document`.
ud_status ud_region_site(const ud_document *document,
                         size_t index,
                         ud_placed_site *out,
                         ud_error *error);

// Copies out the whole site at `index`, for the `ud_site_` calls to read.
//
// Ownership: free `*out` with `ud_document_free`. It does not depend on `document`.
// Threads: reads `document`.
ud_status ud_region_copy_site(const ud_document *document,
                              size_t index,
                              ud_document **out,
                              ud_error *error);

// The number of events: 0 if `events` is NULL.
//
// Ownership: none.
// Threads: reads `events`.
size_t ud_events_count(const ud_events *events);

// Copies the event at `index`.
//
// Ownership: `events` lends the strings and ids until its free.
// Threads: reads `events`.
ud_status ud_events_get(const ud_events *events, size_t index, ud_event *out, ud_error *error);

// Reads a detail, such as "damage", of the event at `index`. A path that names no detail is tried
// on the event itself, as in "rolls.0.result".
//
// Ownership: `events` lends the strings until its free.
// Threads: reads `events`.
ud_status ud_events_detail(const ud_events *events,
                           size_t index,
                           const char *path,
                           ud_field *out,
                           ud_error *error);

// Frees a list of events. NULL is allowed.
//
// Ownership: takes `events`, and ends what it lent.
// Threads: changes `events`.
void ud_events_free(ud_events *events);

// Reads the part of a value that is at `path`, such as "total".
//
// Ownership: `value` lends the strings until its free.
// Threads: reads `value`.
ud_status ud_value_field(const ud_value *value, const char *path, ud_field *out, ud_error *error);

// Copies the document out of a value that is one.
//
// Ownership: free `*out` with `ud_document_free`. It does not depend on `value`.
// Threads: reads `value`.
ud_status ud_value_document(const ud_value *value, ud_document **out, ud_error *error);

// Frees a value. NULL is allowed.
//
// Ownership: takes `value`, and ends what it lent.
// Threads: changes `value`.
void ud_value_free(ud_value *value);

// Renders any document as one file, in a format such as "svg", "png", "html" or "text". Options
// include "view", "level" and "style". A library built from the core alone lacks this call and
// those after it.
//
// Ownership: free `*out` with `ud_files_free`.
// Threads: reads `document` and `options`.
ud_status ud_render(const ud_document *document,
                    const char *format,
                    const ud_options *options,
                    ud_files **out,
                    ud_error *error);

// Exports a site as named files, in a format such as "tiled", "uvtt" or "foundry". It writes none.
//
// Ownership: free `*out` with `ud_files_free`.
// Threads: reads `document` and `options`.
ud_status ud_export(const ud_document *document,
                    const char *format,
                    const ud_options *options,
                    ud_files **out,
                    ud_error *error);

// The number of files: 0 if `files` is NULL.
//
// Ownership: none.
// Threads: reads `files`.
size_t ud_files_count(const ud_files *files);

// Copies the record of the file at `index`.
//
// Ownership: `files` lends the name and the bytes until its free.
// Threads: reads `files`.
ud_status ud_files_get(const ud_files *files, size_t index, ud_file *out, ud_error *error);

// Frees a set of files. NULL is allowed.
//
// Ownership: takes `files`, and ends what it lent.
// Threads: changes `files`.
void ud_files_free(ud_files *files);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* UNDERDELVE_H */

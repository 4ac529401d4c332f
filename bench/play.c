// Times a running game's actions from C, on a small site and a large one.
#define _POSIX_C_SOURCE 199309L
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <underdelve.h>

// A pass is long enough to take in the work that is done only now and then.
enum { CALLS = 5000, PASSES = 7, LEVELS = 4 };

static ud_document *site;
static ud_options *a_round;
static uint32_t members[CALLS];
static size_t member_count;
static ud_site info = UD_INIT(ud_site);

static void must(ud_status status) {
    if (status != UD_OK) abort();
}

static double micros(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static ud_status wait_round(size_t call, ud_events **events) {
    (void)call;
    return ud_wait(site, a_round, events, NULL);
}

// A wound that would kill is given as none, and each pass begins with them all healed.
static ud_status hurt(size_t call, ud_events **events) {
    ud_member member = UD_INIT(ud_member);
    must(ud_site_member(site, members[call % member_count], &member, NULL));
    return ud_hurt(site, member.id, member.hp > 1, events, NULL);
}

static ud_status set_door(size_t call, ud_events **events) {
    uint32_t state = call % 2 ? UD_DOOR_STATE_SHUT : UD_DOOR_STATE_OPEN;
    return ud_set_door(site, 1 + call / 2 % info.door_count, state, events, NULL);
}

static ud_status enter(size_t call, ud_events **events) {
    return ud_enter(site, 1 + call % info.room_count, NULL, events, NULL);
}

static void measure(const char *name, ud_status (*action)(size_t, ud_events **)) {
    double best = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        for (size_t at = 0; at < member_count; at++) must(ud_heal(site, members[at], UINT32_MAX, NULL, NULL));
        double start = micros();
        for (size_t call = 0; call < CALLS; call++) {
            ud_events *events;
            must(action(call, &events));
            ud_events_free(events);
        }
        double taken = (micros() - start) / CALLS;
        if (pass == 0 || taken < best) best = taken;
    }
    printf("%s_%zu %f\n", name, info.room_count, best);
}

static void play(int rooms) {
    ud_options *options = ud_options_new();
    must(ud_options_set_int(options, "levels", LEVELS, NULL));
    must(ud_options_set_int(options, "rooms", rooms / LEVELS, NULL));
    must(ud_dungeon("1", options, &site, NULL));
    must(ud_site_info(site, &info, NULL));
    must(ud_site_members(site, 0, members, CALLS, &member_count, NULL));
    if (member_count > CALLS) member_count = CALLS;
    measure("wait", wait_round);
    measure("hurt", hurt);
    measure("set_door", set_door);
    measure("enter", enter);
    ud_document_free(site);
    ud_options_free(options);
}

int main(void) {
    a_round = ud_options_new();
    must(ud_options_set_int(a_round, "rounds", 1, NULL));
    play(60);
    play(4000);
    ud_options_free(a_round);
    return 0;
}

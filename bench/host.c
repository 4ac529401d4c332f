// Times `mine` from C, by the method of src/main.rs.
#define _POSIX_C_SOURCE 199309L
#include <stdio.h>
#include <time.h>
#include <underdelve.h>

enum { SEEDS = 200, PASSES = 7 };

static double micros(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

int main(void) {
    double best[SEEDS], total = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            char text[16];
            ud_document *mine = NULL;
            snprintf(text, sizeof text, "%d", seed);
            double start = micros();
            if (ud_mine(text, NULL, &mine, NULL) != UD_OK) return 1;
            ud_document_free(mine);
            double taken = micros() - start;
            if (pass == 0 || taken < best[seed]) best[seed] = taken;
        }
    }
    for (int seed = 0; seed < SEEDS; seed++) total += best[seed];
    printf("%f\n", total / SEEDS);
    return 0;
}

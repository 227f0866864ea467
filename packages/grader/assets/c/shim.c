/* Linked into a C or C++ submission: derives its random numbers and its clock from GAME_SEED,
 * unbuffers its prompts, and reports its reads as src/run/protocol.ts describes. */
#define _GNU_SOURCE
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#ifdef _WIN32
#define REPLACES
#else
/* Weak, because a student may define a function of the same name. */
#define REPLACES __attribute__((weak))
#endif

static uint64_t case_seed, generators, state, ticks, micros;
static int clock_was_read;

static uint64_t mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9u;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebu;
    return value ^ (value >> 31);
}

/* The first generator gets the case's own seed, so that it replays the logs. */
static uint64_t fresh_seed(void) {
    return generators++ == 0 ? case_seed : mix(case_seed + generators * 0x9e3779b97f4a7c15u);
}

static uint32_t entropy(void) {
    return (uint32_t)mix(ticks += 0x9e3779b97f4a7c15u);
}

/* Seconds pass between any two looks at the clock, as they do when a person plays. */
static uint64_t now_micros(void) {
    clock_was_read = 1;
    return micros += 1000000 + entropy() % 1000000000;
}

/* Draws as java.util.Random does, so that rand() % n gives a log's secrets. */
static uint32_t next_31_bits(void) {
    state = (state * 0x5deece66du + 0xb) & 0xffffffffffffu;
    return (uint32_t)(state >> 17);
}

/* A seed from the clock is as good as none. A literal one keeps its meaning. */
static void seed_with(uint64_t given) {
    state = (clock_was_read && given > 100000 ? fresh_seed() : given) ^ 0x5deece66du;
    clock_was_read = 0;
}

REPLACES void srand(unsigned seed) { seed_with(seed); }
REPLACES int rand(void) { return (int)(next_31_bits() & RAND_MAX); }

#ifndef _WIN32
REPLACES void srandom(unsigned seed) { seed_with(seed); }
REPLACES long random(void) { return next_31_bits(); }
REPLACES uint32_t arc4random(void) { return entropy(); }
REPLACES uint32_t arc4random_uniform(uint32_t bound) { return bound ? entropy() % bound : 0; }
REPLACES unsigned sleep(unsigned seconds) { return 0; }
REPLACES int usleep(useconds_t duration) { return 0; }
REPLACES int nanosleep(const struct timespec *duration, struct timespec *rest) { return 0; }

REPLACES time_t time(time_t *copy) {
    time_t now = (time_t)(now_micros() / 1000000);
    return copy ? *copy = now : now;
}
#endif

#ifdef __GLIBC__
REPLACES int clock_gettime(clockid_t clock, struct timespec *now) {
    uint64_t value = now_micros();
    now->tv_sec = (time_t)(value / 1000000);
    now->tv_nsec = (long)(value % 1000000 * 1000 + entropy() % 1000);
    return 0;
}

/* std::random_device::_M_getval() in libstdc++. */
REPLACES unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return entropy(); }
#endif

#if defined(__GLIBC__) || defined(__APPLE__)
static FILE *real_stdin;

/* One line for each read, as at a terminal. */
static ssize_t read_line(void *cookie, char *into, size_t size) {
    static const char marker[] = "\0grader:read\n";
    size_t count = 0;
    fflush(stdout);
    if (write(1, marker, sizeof marker - 1) < 0) return -1;
    for (int next = 0; count < size && next != '\n'; into[count++] = (char)next) {
        next = getc(real_stdin);
        if (next == EOF) _exit(0);
    }
    return (ssize_t)count;
}

#ifdef __APPLE__
static int read_line_bsd(void *cookie, char *into, int size) {
    return (int)read_line(cookie, into, (size_t)size);
}
#endif

static void report_reads(void) {
    real_stdin = stdin;
#ifdef __APPLE__
    stdin = funopen(NULL, read_line_bsd, NULL, NULL, NULL);
#else
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_line});
#endif
}
#else
static void report_reads(void) {}
#endif

__attribute__((constructor(101))) static void start(void) {
    const char *seed = getenv("GAME_SEED");
    case_seed = seed ? (uint64_t)strtoll(seed, NULL, 10) : 0;
    ticks = mix(~case_seed);
    micros = UINT64_C(1700000000000000);
    /* Without srand, C draws as if from the seed 1. */
    seed_with(1);
    setvbuf(stdout, NULL, _IONBF, 0);
    if (getenv("GRADER_REPORT_READS")) report_reads();
}

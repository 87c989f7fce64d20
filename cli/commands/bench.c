/* hotloop bench */
#include "commands/commands.h"

#include <hotloop/backend.h>

/* The first has a table to itself, whose lines start with the backend. Scripts read that, so the
 * lines of the others start with their size. */
static const struct {
    const char *label;
    size_t bytes;
} sizes[] = {
    {"64 KiB", 64 << 10}, {"20 B", 20}, {"512 B", 512}, {"4 KiB", 4 << 10}, {"1 MiB", 1 << 20}};

enum { BUFFER = 1 << 20, PAGE = 4096, BYTES_A_ROUND = 1 << 19, PASSES = 4, LEAD_PERCENT = 10 };

static const double SECONDS_A_TURN = 0.01;

struct cell {
    const char *backend;
    size_t size;
    const struct algorithm *algorithm;
    double speed; /* GB/s */
};

/* For each size, a line for each backend, of a cell for each algorithm. */
struct cells {
    struct cell *at;
    size_t count, in_line, in_table;
};

static struct cells new_cells(struct algorithms algorithms) {
    struct cells cells = {.in_line = algorithms.count};
    for (size_t rank = 0; hotloop_backend_at(rank) != NULL; rank++) {
        cells.in_table += cells.in_line;
    }
    cells.count = LENGTH(sizes) * cells.in_table;
    cells.at = scratch(cells.count * sizeof *cells.at);
    for (size_t at = 0; at < cells.count; at++) {
        cells.at[at] = (struct cell){hotloop_backend_at(at % cells.in_table / cells.in_line),
                                     at / cells.in_table, algorithms.at[at % cells.in_line], 0};
    }
    return cells;
}

/* A cell keeps the best of many short rounds, since other programs only ever slow one down. */
static void take_turn(struct cell *cell, const uint8_t *buffer) {
    const size_t size = sizes[cell->size].bytes, calls = BYTES_A_ROUND / (size + 200) + 1;
    hotloop_backend_select(cell->backend);
    uint64_t crc = 0;
    double start = os_seconds();
    for (const double end = start + SECONDS_A_TURN; start < end;) {
        for (size_t call = 0; call < calls; call++) {
            crc = algorithm_update(cell->algorithm, crc, buffer, size);
        }
        const double now = os_seconds();
        if (now > start) {
            cell->speed = MOST(cell->speed, 1e-9 * (double)(size * calls) / (now - start));
        }
        start = now;
    }
}

static void print_table(const struct cell *table, struct cells cells) {
    const char *label = sizes[table->size].label;
    const int width = table->size == 0 ? 14 : 21;
    printf("%-*s", width, joined("GB/s, ", label));
    for (size_t index = 0; index < cells.in_line; index++) {
        printf(" %14s", table[index].algorithm->label);
    }
    for (const struct cell *line = table; line != table + cells.in_table; line += cells.in_line) {
        printf("\n%-*s", width,
               line->size == 0 ? line->backend : joined(label, ", ", line->backend));
        for (size_t index = 0; index < cells.in_line; index++) {
            printf(" %14.1f", line[index].speed);
        }
    }
    puts("\n");
}

/* The chosen backend has each table's first line. */
static void print_leads(struct cells cells) {
    bool is_beaten = false;
    for (size_t table = 0; table < cells.count; table += cells.in_table) {
        for (size_t index = 0; index < cells.in_line; index++) {
            const struct cell *chosen = &cells.at[table + index], *best = chosen;
            for (size_t at = 0; at < cells.in_table; at += cells.in_line) {
                best = chosen[at].speed > best->speed ? &chosen[at] : best;
            }
            const double lead = 100 * (best->speed / chosen->speed - 1);
            if (lead >= (double)LEAD_PERCENT) {
                printf("Beaten: by %s, which is %.0f%% faster on %s of %s\n", best->backend, lead,
                       sizes[best->size].label, best->algorithm->label);
                is_beaten = true;
            }
        }
    }
    if (!is_beaten) {
        printf("No other backend is %d%% faster on any of these.\n", LEAD_PERCENT);
    }
}

int run_bench(struct settings *settings) {
    const struct cells cells = new_cells(chosen_or(settings, USUAL_LABELS ",crc16-t10dif"));
    uint8_t *buffer = scratch(BUFFER + PAGE);
    buffer += -(uintptr_t)buffer % PAGE;
    for (size_t at = 0; at < BUFFER; at++) {
        buffer[at] = (uint8_t)(at * at >> 5);
    }
    for (size_t turn = 0; turn < PASSES * cells.count; turn++) {
        take_turn(&cells.at[turn % cells.count], buffer);
    }
    hotloop_backend_select(NULL);
    for (size_t table = 0; table < cells.count; table += cells.in_table) {
        print_table(&cells.at[table], cells);
    }
    printf("Version: %s, %zu-bit\nCPU: %s\nChosen: %s (%s)\n", hotloop_version(),
           8 * sizeof(void *), visibly(os_cpu()), hotloop_backend(), hotloop_backend_tuning());
    print_leads(cells);
    return EXIT_OK;
}

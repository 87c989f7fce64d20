/* postgres_client STATEMENT [FILE]: runs a COPY through libpq, and prints the time in ms. With a
 * file it is a COPY FROM STDIN, with a message for each line, as from drivers that are given a row
 * at a time. Without one it is a COPY TO STDOUT, whose rows it fetches one by one and drops. */
#include <libpq-fe.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static const char *map_file(const char *name, size_t *size) {
    FILE *file = fopen(name, "rb");
    const char *text = MAP_FAILED;
    if (file != NULL && fseek(file, 0, SEEK_END) == 0) {
        *size = (size_t)ftell(file);
        text = mmap(NULL, *size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, fileno(file), 0);
    }
    if (text == MAP_FAILED) {
        perror(name);
        exit(1);
    }
    fclose(file);
    return text;
}

static void send_lines(PGconn *server, const char *text, size_t size) {
    for (const char *line = text, *end; (end = memchr(line, '\n', size - (size_t)(line - text)));
         line = end + 1) {
        PQputCopyData(server, line, (int)(end + 1 - line));
    }
    PQputCopyEnd(server, NULL);
}

static void fetch_rows(PGconn *server) {
    for (char *row; PQgetCopyData(server, &row, 0) > 0;) {
        PQfreemem(row);
    }
}

int main(int count, char **arguments) {
    if (count != 2 && count != 3) {
        fputs("usage: postgres_client STATEMENT [FILE]\n", stderr);
        return 2;
    }
    size_t size = 0;
    const char *text = count == 3 ? map_file(arguments[2], &size) : NULL;
    PGconn *server = PQconnectdb("");
    double start = 0;

    /* A session's first scan of a table also has to map the shared buffers. */
    for (int runs = text != NULL ? 1 : 2; runs > 0; runs--) {
        start = milliseconds();
        PQclear(PQexec(server, arguments[1]));
        if (text != NULL) {
            send_lines(server, text, size);
        } else {
            fetch_rows(server);
        }
        if (PQresultStatus(PQgetResult(server)) != PGRES_COMMAND_OK) {
            fputs(PQerrorMessage(server), stderr);
            return 1;
        }
    }
    printf("%.3f\n", milliseconds() - start);
    PQfinish(server);
    return 0;
}

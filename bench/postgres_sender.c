/* postgres_sender STATEMENT FILE: runs a COPY FROM STDIN with a message for each line, as drivers
 * do that are given a row at a time. Prints the time in ms. */
#include <libpq-fe.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
    FILE *file = count == 3 ? fopen(arguments[2], "rb") : NULL;
    if (file == NULL || fseek(file, 0, SEEK_END) != 0) {
        fputs("usage: postgres_sender STATEMENT FILE\n", stderr);
        return 2;
    }
    const size_t size = (size_t)ftell(file);
    const char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, fileno(file), 0);
    fclose(file);
    if (text == MAP_FAILED) {
        perror(arguments[2]);
        return 1;
    }
    PGconn *server = PQconnectdb("");
    const double start = milliseconds();
    PQclear(PQexec(server, arguments[1]));
    for (const char *line = text, *end; (end = memchr(line, '\n', size - (size_t)(line - text)));
         line = end + 1) {
        PQputCopyData(server, line, (int)(end + 1 - line));
    }
    PQputCopyEnd(server, NULL);
    if (PQresultStatus(PQgetResult(server)) != PGRES_COMMAND_OK) {
        fputs(PQerrorMessage(server), stderr);
        return 1;
    }
    printf("%.3f\n", milliseconds() - start);
    PQfinish(server);
    return 0;
}

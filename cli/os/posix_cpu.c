/* What the system says of the CPU. */
#include "os/os.h"

#include <sys/utsname.h>

#if defined(__APPLE__) || defined(__FreeBSD__) || defined(__NetBSD__) || defined(__OpenBSD__)
#include <sys/param.h>
#include <sys/sysctl.h>

static const char *details(void) {
    int name[] = {CTL_HW, HW_MODEL};
    char model[256] = "";
    size_t size = sizeof model - 1;
    return sysctl(name, 2, model, &size, NULL, 0) == 0 ? joined("; ", model) : "";
}
#else
/* The lines of /proc/cpuinfo that name a core on some architecture, each once. Serial numbers are
 * not among them. */
static const char *details(void) {
    static const char keys[] =
        " vendorid cpufamily model modelname stepping cpuimplementer cpupart "
        "cpu machine uarch isa ";
    const char *all = "";
    FILE *file = fopen("/proc/cpuinfo", "r");
    for (char line[4096]; file != NULL && fgets(line, sizeof line, file) != NULL;) {
        line[strcspn(line, "\n")] = '\0';
        const char *colon = strchr(line, ':');
        const struct text key = text_trimmed((struct text){line, or_else(colon, line)});
        if (colon != NULL && text_is_among(key, keys)) {
            const char *value = copy_text(text_trimmed(text_of(colon + 1)));
            const char *detail = joined("; ", copy_text(key), " ", value);
            all = strstr(all, detail) != NULL ? all : joined(all, detail);
        }
    }
    (void)(file != NULL && fclose(file));
    return all;
}
#endif

const char *os_cpu(void) {
    struct utsname system;
    return joined(uname(&system) >= 0 ? joined(system.sysname, " ", system.machine) : "unknown",
                  details());
}

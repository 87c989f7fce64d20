/* Which code runs. The first call into the library picks the best backend for the CPU, so most
 * programs need none of this. Every backend gives the same results. */
#ifndef HOTLOOP_BACKEND_H
#define HOTLOOP_BACKEND_H

#include <hotloop/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The name of the backend in use. */
HOTLOOP_API const char *hotloop_backend(void);

/* The same with the tuning in use, which fits the backend's loops to a core: "pclmul/zen2". The
 * names of tunings may change with any version. Since 1.2. */
HOTLOOP_API const char *hotloop_backend_tuning(void);

/* The names of the backends that this CPU can run, best first. NULL ends the list. */
HOTLOOP_API const char *hotloop_backend_at(size_t index);

/* Every "backend/tuning" that this CPU can run. The backends come in the same order, and each
 * starts with the tuning that its name alone selects. NULL ends the list. Since 1.3. */
HOTLOOP_API const char *hotloop_backend_tuning_at(size_t index);

/* Use "backend" or "backend/tuning" in all threads from now on; NULL picks the best. It is safe
 * while other threads compute. HOTLOOP_UNKNOWN_BACKEND and HOTLOOP_UNSUPPORTED_BACKEND change
 * nothing. */
HOTLOOP_API hotloop_status hotloop_backend_select(const char *name);

#ifdef __cplusplus
}
#endif

#endif

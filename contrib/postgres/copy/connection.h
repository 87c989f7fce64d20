/* The server's functions for its connection. Nothing in the module touches the connection's struct,
 * so the headers of the libraries that it names aren't needed. */
#ifndef HOTLOOP_COPY_CONNECTION_H
#define HOTLOOP_COPY_CONNECTION_H

#include <postgres.h>

#undef ENABLE_GSS
#undef USE_OPENSSL
#include <libpq/libpq.h>
#include <miscadmin.h>

#endif

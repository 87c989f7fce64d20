/* Learns from a list's entries the style in which to add to it. */
#ifndef CLI_IMITATE_H
#define CLI_IMITATE_H

#include "lists/list.h"
#include "lists/writer.h"

void imitate_entry(const struct target *target);

/* The style of the last entry, or for a list that has none, of the options. If the entries don't
 * say which CRC they are and -a doesn't either, it reads the smallest of their files to find out.
 */
struct style imitated_style(const struct list *list);

#endif

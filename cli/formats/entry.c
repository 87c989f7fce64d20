/* A line's one reading: the list's dialect chooses among the formats that fit it. */
#include "formats/formats.h"

enum { BEFORE_SFV = DIGEST_FIRST | RHASH | CKSUM };

struct readings {
    struct entry in[FORMAT_COUNT];
    unsigned at_least[FITS]; /* the formats that fit so well */
    const char *fault;       /* of a tag or a row */
};

static unsigned first_of(unsigned set) {
    return set & -set;
}

static const struct entry *first_reading(const struct readings *all, unsigned set) {
    return &all->in[__builtin_ctz(set)];
}

unsigned narrowed(unsigned set, unsigned wanted) {
    return set & wanted ? set & wanted : set;
}

/* A row under a header is nothing else, nor is a tag line. */
static void read_in(struct readings *all, unsigned set, const char *line,
                    const struct dialect *dialect) {
    for (; set != 0 && all->at_least[LABELLED] == 0; set -= first_of(set)) {
        struct entry *entry = &all->in[__builtin_ctz(set)];
        read_as(formats[__builtin_ctz(set)], line, dialect, entry);
        all->fault = or_else(all->fault, entry->fault);
        for (enum fit fit = WEAK; fit <= entry->fit; fit++) {
            all->at_least[fit] |= first_of(set);
        }
    }
}

/* Most lines are in the list's format, and then only a label or two blanks could overrule it. */
static void read_as_needed(struct readings *all, const char *line, const struct dialect *dialect) {
    unsigned first = dialect->formats | (dialect->header.separator != 0 ? TABLE : 0);
    first |= (strchr(line, '=') != NULL ? TAG : 0) | (dialect->formats & SFV ? BEFORE_SFV : 0);
    memset(all->at_least, 0, sizeof all->at_least);
    all->fault = NULL;
    read_in(all, first, line, dialect);
    if (!(all->at_least[SURE] & dialect->formats) || all->fault != NULL) {
        read_in(all, ALL_FORMATS & ~first, line, dialect);
    }
}

/* Two blanks or a size rule out SFV, unless `sum` may have written the line so and it doesn't end
 * with a date. SFV that is named, or that starts with a date, goes only if it would be padded. */
static bool rules_out_sfv(const struct entry *first, const struct entry *sfv) {
    const bool starts_with_date = first->claim.is_number && text_length(first->digest) <= 8;
    const bool ends_with_date =
        text_is_all(sfv->digest, isdigit) && starts_with(sfv->digest.begin, "20");
    const bool is_padded = is_blank(sfv->written_name.end[-1]);
    return (sfv->fit != USUAL || ends_with_date) &&
           (is_padded || !(sfv->dialect->is_sfv || starts_with_date));
}

/* A damaged tag or row mustn't pass for a name and a number. */
static unsigned allowed_formats(const struct readings *all) {
    const unsigned *at_least = all->at_least, usual = at_least[USUAL] & BEFORE_SFV;
    if (all->fault != NULL || at_least[LABELLED] != 0) {
        return usual | (at_least[SURE] & (TAG | TABLES));
    }
    if (usual != 0 && at_least[WEAK] & SFV &&
        rules_out_sfv(first_reading(all, usual), first_reading(all, SFV))) {
        return at_least[SHORT_DIGEST] & ~(unsigned)SFV;
    }
    return narrowed(at_least[WEAK], at_least[SHORT_DIGEST]);
}

const char *option_for(const struct entry *entry) {
    const char *const *names = entry->format->names;
    return joined("-f ", or_else(names[entry->claim.digest.form], names[FORM_HEX]));
}

static const char *folder_in_words(const struct entry *entry) {
    const bool is_beside = is_beside_list(entry->format, entry->dialect);
    const bool matters = !entry->dialect->has_one_folder && root_length(entry->name) == 0;
    return !matters ? "" : is_beside ? " beside the list" : " here";
}

static const char *described(const struct entry *entry) {
    return formatted("'%.60s'%s with the CRC %s (%s)", entry->name, folder_in_words(entry),
                     copy_text(entry->digest), option_for(entry));
}

/* By -f, the list's format, a whole digest, and what `sum` would have meant, in that order.
 * Readings that give the same file and value aren't two. */
static struct entry choose(const struct readings *all, unsigned set,
                           const struct dialect *dialect) {
    set = narrowed(narrowed(narrowed(set, dialect->asked), dialect->formats), all->at_least[SURE]);
    set = narrowed(set, first_of(set & all->at_least[USUAL]));
    struct entry chosen = *first_reading(all, set);
    for (unsigned rest = set - first_of(set); rest != 0; rest -= first_of(rest)) {
        const struct entry *other = first_reading(all, rest);
        if (!is_same(chosen.name, other->name) ||
            chosen.claim.digest.crc != other->claim.digest.crc ||
            !is_same(folder_in_words(&chosen), folder_in_words(other))) {
            const char *both = joined(described(&chosen), " or ", described(other));
            return (struct entry){.fault = joined("it could mean ", both, "; say which")};
        }
        chosen.table = other->table; /* so that an update adds rows to what may be a table */
    }
    return chosen;
}

/* A blank line, a row of empty cells, or Excel's "sep=". */
static bool is_filler(const char *line) {
    return line[strspn(line, TABLE_SEPARATORS " \"")] == '\0' ||
           (strlen(line) == 5 && strncasecmp(line, "sep=", 4) == 0);
}

/* A header comes before the rows, and after them it can only be repeated. In SFV, what looks like
 * one in a comment isn't. */
static bool take_header(const char *line, bool has_mark, struct dialect *dialect) {
    const struct table found = table_of_header(line, dialect->registry);
    if (found.separator == 0 || (has_mark && dialect->is_sfv) ||
        (dialect->seen & TABLES && memcmp(&found, &dialect->header, sizeof found) != 0)) {
        return false;
    }
    dialect->header = found;
    dialect->seen |= has_mark ? 0 : TABLE;
    return true;
}

/* For a line that starts with "#" or ";". In a table, whatever has a separator is a row. Other
 * tools write SFV names that start with "#", but ";" is that format's own mark. */
static bool is_comment(const char *line, const struct entry *entry, const struct dialect *dialect) {
    const unsigned of_list = dialect->formats | dialect->seen;
    const char *text = line + strspn(line, "#;");
    if (dialect->seen & TABLE) {
        return strchr(line, dialect->header.separator) == NULL;
    }
    if (is_blank(*text) && entry->claim.certainty < CERTAIN) { /* prose */
        return true;
    }
    const bool is_row = of_list & TABLES && strpbrk(text, TABLE_SEPARATORS) != NULL;
    const bool is_sfv = of_list & BESIDE_LIST && *line == '#' && entry->sure_formats != 0;
    return !is_row && !is_sfv;
}

struct entry entry_read(const char *line, struct dialect *dialect) {
    const char *first = line + strspn(line, " \t");
    const bool has_mark = *first == '#' || *first == ';';
    struct readings all;
    read_as_needed(&all, line, dialect);
    const unsigned allowed = allowed_formats(&all), sure = allowed & all.at_least[SURE];
    if (sure == 0 && (is_filler(line) || take_header(line, has_mark, dialect))) {
        return (struct entry){.is_comment = true};
    }
    struct entry entry =
        allowed != 0 ? choose(&all, allowed, dialect) : (struct entry){.fault = all.fault};
    entry.sure_formats = sure != 0 ? sure | (allowed & BEFORE_SFV) : 0;
    entry.has_mark = has_mark;
    entry.is_comment = has_mark && is_comment(first, &entry, dialect);
    dialect->seen |= entry.format != NULL && !entry.is_comment ? entry.format->bit : 0;
    return entry;
}

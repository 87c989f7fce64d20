/* The columns of a load, and their converters as input functions, for the rows that the server
 * splits. */
#include "load.h"

#include <utils/builtins.h>
#include <utils/rel.h>

static void note_constraints(struct domain *domain) {
    UpdateDomainConstraintRef(&domain->constraints);
    domain->flags_seen = domain->constraints.tcache->flags;
    domain->has_checks = false;
    const ListCell *cell;
    foreach(cell, domain->constraints.constraints) {
        const DomainConstraintState *constraint = lfirst(cell);
        domain->has_checks |= constraint->constrainttype != DOM_CONSTRAINT_NOTNULL;
    }
}

bool check_domain(const struct column *column, Datum value, bool is_null, Node *soft_errors) {
    struct domain *domain = column->domain;
    if (!domain->has_checks) {
        note_constraints(domain);
    }
    if (domain->constraints.constraints == NIL) {
        return true;
    }
    const Oid type = domain->constraints.tcache->type_id;
    MemoryContext context = domain->constraints.refctx;
#if PG_VERSION_NUM >= 170000
    return domain_check_safe(value, is_null, type, &domain->server_memory, context, soft_errors);
#else
    (void)soft_errors;
    domain_check(value, is_null, type, &domain->server_memory, context);
    return true;
#endif
}

static IOFuncSelector kind_of_input(const struct CopyFromStateData *state) {
    return state->opts.binary ? IOFunc_receive : IOFunc_input;
}

static void describe_domain(struct column *column, Oid type,
                            const struct CopyFromStateData *state) {
    int16 size;
    bool is_by_value;
    char alignment, delimiter;
    Oid parameter, function;
    get_type_io_data(getBaseTypeAndTypmod(type, &column->typmod), kind_of_input(state), &size,
                     &is_by_value, &alignment, &delimiter, &parameter, &function);
    column->converter = converter_for(kind_of_input(state), function, column->typmod);
    if (column->converter != NO_CONVERTER) {
        column->domain = MemoryContextAllocZero(state->copycontext, sizeof *column->domain);
        InitDomainConstraintRef(type, &column->domain->constraints, state->copycontext, false);
        note_constraints(column->domain);
    }
}

struct load *describe_load(CopyFromState state) {
    const size_t count = (size_t)list_length(state->attnumlist);
    struct load *load =
        MemoryContextAlloc(state->copycontext, sizeof *load + count * sizeof(struct column));
    *load = (struct load){.state = state, .column_count = count};
    for (size_t field = 0; field < count; field++) {
        const int index = list_nth_int(state->attnumlist, (int)field) - 1;
        const FormData_pg_attribute *attribute = TupleDescAttr(RelationGetDescr(state->rel), index);
        const FmgrInfo *function = &state->in_functions[index];
        struct column *column = &load->columns[field];
        *column = (struct column){
            .converter =
                converter_for(kind_of_input(state), function->fn_oid, attribute->atttypmod),
            .typmod = attribute->atttypmod,
            .index = index,
            .takes_null = function->fn_strict,
            .function = *function,
            .load = load,
            .name = attribute->attname,
        };
        if (function->fn_oid == F_DOMAIN_IN || function->fn_oid == F_DOMAIN_RECV) {
            describe_domain(column, attribute->atttypid, state);
        }
    }
    return load;
}

/* A miss costs a little. Each adds to a debt, and while there is one, values aren't tried. */
enum { DEBT_OF_A_MISS = 32, CREDIT_OF_A_HIT = 64, CREDIT_MAX = 2048 };

/* The server's fields lie in one buffer, whose rest serves as their padding. */
static bool is_padded(struct span field, const StringInfoData *buffer) {
    const uintptr_t offset = (uintptr_t)field.text - (uintptr_t)buffer->data;
    return offset < (size_t)buffer->maxlen &&
           field.size + SPLIT_PADDING <= (size_t)buffer->maxlen - offset;
}

static bool try_converter(struct column *column, const char *text, Datum *value) {
    if (column->miss_debt > 0) {
        column->miss_debt--;
        count_handed_back(&column->handed_back, column->load->state->cur_lineno);
        return false;
    }
    const struct span field = {text, strlen(text)};
    if (!is_padded(field, &column->load->state->attribute_buf)) {
        return false;
    }
    char *room = NULL;
    if (column->converter >= TO_TEXT) {
        room = palloc(field.size + extra_room(column->converter, column->typmod) + SPLIT_PADDING);
    }
    if (!convert(column->converter, column->typmod, field, &room, value)) {
        column->miss_debt += DEBT_OF_A_MISS;
        count_handed_back(&column->handed_back, column->load->state->cur_lineno);
        return false;
    }
    column->miss_debt = Max(column->miss_debt - CREDIT_OF_A_HIT, -CREDIT_MAX);
    column->load->tally.fast_values++;
    return true;
}

static Datum convert_or_call_server(PG_FUNCTION_ARGS) {
    struct column *column = fcinfo->flinfo->fn_extra;
    const char *text = PG_GETARG_CSTRING(0); /* a domain's function also gets NULLs */
    Datum value;
    if (text == NULL || !try_converter(column, text, &value)) {
        fcinfo->flinfo = &column->function;
        return FunctionCallInvoke(fcinfo);
    }
    if (column->domain != NULL && !is_unchecked(column->domain)) {
        check_domain(column, value, false, fcinfo->context); /* the server looks for a refusal */
    }
    return value;
}

/* For the others, the server's functions are about as fast once the field is a C string. */
static bool gains_as_function(enum converter converter) {
    return (converter >= TO_FLOAT4 && converter <= TO_TIMESTAMPTZ) || converter >= TO_BPCHAR;
}

void swap_inputs(struct load *load) {
    for (size_t field = 0; field < load->column_count && !load->state->opts.binary; field++) {
        struct column *column = &load->columns[field];
        if (gains_as_function(column->converter) || column->domain != NULL) {
            FmgrInfo *function = &load->state->in_functions[column->index];
            function->fn_addr = convert_or_call_server;
            function->fn_extra = column;
            column->miss_debt = -CREDIT_MAX;
        }
    }
}

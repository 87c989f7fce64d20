/* Model.each: the CRCs of many rows, through the library's batches. */
#include "extension.h"

#include <hotloop/batch.h>

_Static_assert(sizeof(unsigned long long) == sizeof(uint64_t), "the results' type code is Q");

/* An array.array for `count` results. No other code has it yet, so *crcs stays valid. */
static PyObject *new_results(const struct module_state *state, Py_ssize_t count, uint64_t **crcs) {
    PyObject *results = PySequence_Repeat(state->one_result, count);
    Py_buffer view;
    if (results == NULL || PyObject_GetBuffer(results, &view, PyBUF_WRITABLE) < 0) {
        Py_XDECREF(results);
        return NULL;
    }
    *crcs = view.buf;
    PyBuffer_Release(&view);
    return results;
}

/* Whether read_data would take a row. */
static bool are_rows_contiguous(const Py_buffer *table) {
    const Py_buffer row = {.len = table->len,
                           .itemsize = table->itemsize,
                           .ndim = table->ndim - 1,
                           .shape = table->shape + 1,
                           .strides = table->strides != NULL ? table->strides + 1 : NULL};
    return PyBuffer_IsContiguous(&row, 'C');
}

/* As pandas's tables of mixed columns do. A format has an O for an object, and its fields' names
 * are between colons. NumPy's times have no format. */
static bool holds_objects(PyObject *table) {
    Py_buffer view;
    if (PyObject_GetBuffer(table, &view, PyBUF_RECORDS_RO) < 0) {
        PyErr_Clear();
        return false;
    }
    bool is_in_name = false, is_found = false;
    for (const char *next = view.format; next != NULL && *next != '\0'; next++) {
        is_in_name ^= *next == ':';
        is_found |= *next == 'O' && !is_in_name;
    }
    PyBuffer_Release(&view);
    return is_found;
}

static void reverse(uint64_t *crcs, size_t count) {
    for (size_t at = 0; at < count / 2; at++) {
        const uint64_t crc = crcs[at];
        crcs[at] = crcs[count - 1 - at];
        crcs[count - 1 - at] = crc;
    }
}

static PyObject *crcs_of_table(const struct module_state *state, const hotloop_model *model,
                               uint64_t crc, const Py_buffer *table) {
    if (!are_rows_contiguous(table)) {
        return PyErr_Format(PyExc_ValueError,
                            "each row must be C-contiguous; numpy.ascontiguousarray makes it so");
    }
    const Py_ssize_t count = table->shape[0];
    uint64_t *crcs;
    PyObject *results = new_results(state, count, &crcs);
    if (results == NULL || count == 0) {
        return results;
    }
    const Py_ssize_t size = table->len / count;
    const Py_ssize_t stride = table->strides != NULL ? table->strides[0] : size; /* as in ctypes */
    /* The library only steps forwards, and the rows of table[::-1] go backwards. */
    const char *lowest = stride < 0 ? (const char *)table->buf + (count - 1) * stride : table->buf;
    PyThreadState *thread = release_gil_for((size_t)table->len);
    hotloop_model_each_block(model, crc, lowest, (size_t)size, (size_t)Py_ABS(stride),
                             (size_t)count, crcs);
    if (stride < 0) {
        reverse(crcs, (size_t)count);
    }
    take_gil_back(thread);
    return results;
}

/* A sequence is taken a batch at a time, while its objects are in cache. Releasing the GIL for a
 * batch of short rows would cost more than a loop in Python, which keeps it. */
enum { BATCH_ROWS = 128, BATCH_RELEASE_GIL_MIN = BATCH_ROWS * 4096 };

struct batch {
    size_t count, size;
    hotloop_piece pieces[BATCH_ROWS];
    PyObject *rows[BATCH_ROWS];
    size_t view_count;
    Py_buffer views[BATCH_ROWS]; /* of the rows that aren't bytes */
};

/* A bytes object can't change, so it needs no view, which costs more than a short CRC. */
static bool gather(struct batch *batch, PyObject *row) {
    char *data;
    Py_ssize_t size;
    if (PyBytes_CheckExact(row)) {
        PyBytes_AsStringAndSize(row, &data, &size);
    } else if (read_data(row, &batch->views[batch->view_count])) {
        const Py_buffer *view = &batch->views[batch->view_count++];
        data = view->buf;
        size = view->len;
    } else {
        return false;
    }
    batch->rows[batch->count] = row;
    batch->pieces[batch->count++] = (hotloop_piece){data, (size_t)size};
    batch->size += (size_t)size;
    return true;
}

/* Unless there is an error already. */
static void refuse_changed_size(void) {
    if (!PyErr_Occurred()) {
        PyErr_SetString(PyExc_RuntimeError, "the number of rows changed while they were read");
    }
}

static bool run_batch(const hotloop_model *model, uint64_t crc, PyObject *iterator, size_t count,
                      uint64_t *crcs) {
    struct batch batch;
    batch.count = batch.size = batch.view_count = 0;
    while (batch.count < count) {
        PyObject *row = PyIter_Next(iterator);
        if (row == NULL || !gather(&batch, row)) {
            refuse_changed_size();
            Py_XDECREF(row);
            break;
        }
    }
    PyThreadState *thread = batch.size >= BATCH_RELEASE_GIL_MIN ? PyEval_SaveThread() : NULL;
    hotloop_model_each_piece(model, crc, batch.pieces, batch.count, crcs);
    take_gil_back(thread);
    for (size_t at = 0; at < batch.view_count; at++) {
        PyBuffer_Release(&batch.views[at]);
    }
    for (size_t at = 0; at < batch.count; at++) {
        Py_DECREF(batch.rows[at]);
    }
    return batch.count == count;
}

/* In the order of iteration, not of indexes, which for a column of pandas are labels. */
static PyObject *crcs_of_sequence(const struct module_state *state, const hotloop_model *model,
                                  uint64_t crc, PyObject *rows) {
    if (!PySequence_Check(rows)) { /* a generator may fill one buffer again and again */
        return PyErr_Format(PyExc_TypeError,
                            "rows must be a two-dimensional buffer or a sequence, not %R",
                            Py_TYPE(rows));
    }
    const Py_ssize_t count = PySequence_Size(rows);
    PyObject *iterator = count >= 0 ? PyObject_GetIter(rows) : NULL;
    uint64_t *crcs = NULL;
    PyObject *results = iterator != NULL ? new_results(state, count, &crcs) : NULL;
    for (Py_ssize_t done = 0; results != NULL && done < count; done += BATCH_ROWS) {
        if (!run_batch(model, crc, iterator, (size_t)Py_MIN(count - done, BATCH_ROWS),
                       crcs + done)) {
            Py_CLEAR(results);
        }
    }
    PyObject *extra = results != NULL ? PyIter_Next(iterator) : NULL;
    if (extra != NULL || PyErr_Occurred()) {
        refuse_changed_size();
        Py_CLEAR(results);
    }
    Py_XDECREF(extra);
    Py_XDECREF(iterator);
    return results;
}

PyObject *crcs_of_rows(const struct module_state *state, const hotloop_model *model, uint64_t crc,
                       PyObject *rows) {
    if (!PyObject_CheckBuffer(rows)) {
        return crcs_of_sequence(state, model, crc, rows);
    }
    Py_buffer table;
    if (PyObject_GetBuffer(rows, &table, PyBUF_STRIDES) < 0) {
        return NULL;
    }
    PyObject *results;
    if (holds_objects(rows)) {
        results = table.ndim == 1
                      ? crcs_of_sequence(state, model, crc, rows)
                      : PyErr_Format(PyExc_TypeError,
                                     "the rows hold the addresses of Python objects, not data");
    } else if (table.ndim < 2) {
        results = PyErr_Format(
            PyExc_TypeError,
            "the buffer has one dimension, and so no rows; reshape it, or pass a list");
    } else {
        results = crcs_of_table(state, model, crc, &table);
    }
    PyBuffer_Release(&table);
    return results;
}

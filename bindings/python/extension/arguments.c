/* Turns Python's arguments into C's. */
#include "extension.h"

/* A number that doesn't fit is refused: cut down, it could pass for the right CRC. */
bool read_unsigned(PyObject *number, const char *name, uint32_t bits, uint64_t *value) {
    if (!PyIndex_Check(number)) {
        PyErr_Format(PyExc_TypeError, "%s must be an integer, not %R", name, Py_TYPE(number));
        return false;
    }
    PyObject *integer = PyNumber_Index(number);
    if (integer == NULL) {
        return false;
    }
    *value = PyLong_AsUnsignedLongLong(integer);
    Py_DECREF(integer);
    if ((*value == UINT64_MAX && PyErr_Occurred()) || *value > UINT64_MAX >> (64 - bits)) {
        PyErr_Format(PyExc_ValueError, "%s must be from 0 to 2**%u - 1", name, (unsigned)bits);
        return false;
    }
    return true;
}

/* As zlib asks for it. A transposed array is refused: its memory is another array's. */
bool read_data(PyObject *data, Py_buffer *view) {
    return PyObject_GetBuffer(data, view, PyBUF_SIMPLE) == 0;
}

/* For the signature (data, crc=...); *crc is NULL if it isn't given. PyArg_ParseTupleAndKeywords
 * would take longer than the CRC of a short record, and the stable ABI has no faster parser. */
bool read_data_and_crc(const struct call *call, const char *data_name, PyObject **data,
                       PyObject **crc) {
    *data = call->count > 0 ? call->arguments[0] : NULL;
    *crc = call->count > 1 ? call->arguments[1] : NULL;
    for (Py_ssize_t at = 0; call->keywords != NULL && at < PyTuple_Size(call->keywords); at++) {
        PyObject *keyword = PyTuple_GetItem(call->keywords, at);
        PyObject **place = PyUnicode_CompareWithASCIIString(keyword, "crc") == 0       ? crc
                           : PyUnicode_CompareWithASCIIString(keyword, data_name) == 0 ? data
                                                                                       : NULL;
        if (place == NULL || *place != NULL) {
            PyErr_Format(PyExc_TypeError, "%s() got %s argument %R", call->function,
                         place == NULL ? "an unexpected keyword" : "multiple values for", keyword);
            return false;
        }
        *place = call->arguments[call->count + at];
    }
    if (*data == NULL) {
        PyErr_Format(PyExc_TypeError, "%s() missing required argument '%s'", call->function,
                     data_name);
    } else if (call->count > 2) {
        PyErr_Format(PyExc_TypeError, "%s() takes at most 2 arguments (%zd given)", call->function,
                     call->count);
    }
    return *data != NULL && call->count <= 2;
}

/* A program that runs CRC-16/MODBUS in its own memory. Its size is checked. */
#include "firmware.h"

#include <hotloop/model.h>

bool passes(void) {
    static const hotloop_params modbus = {16, 0x8005, 0xffff, true, true, 0};
    static uint8_t memory[HOTLOOP_MODEL_MEMORY];
    hotloop_model *model;
    return hotloop_model_create_in(&modbus, memory, sizeof memory, &model) == HOTLOOP_OK &&
           hotloop_model_crc(model, "123456789", 9) == 0x4b37;
}

#include "tmag5273.h"

#include <string.h>

#include "i2c.h"

enum {
    DEVICE_CONFIG_1 = 0x00,
    INT_CONFIG_1 = 0x08,
    DEVICE_ID = 0x0D, /* then the maker's two letters */
    X_RESULT = 0x12,  /* then Y, Z and CONV_STATUS */
    CONV_STATUS = 0x18,
    DEVICE_STATUS = 0x1C,
    TRIGGER = 0x80, /* added to any register's number */
};

enum { SET_COUNT = 0xE0, POWERED_UP = 0x10, DIAGNOSIS_FAILED = 0x02, COMPLETE = 0x01 };

/* The settings, by the data sheet's field names. */
#define MAG_TEMPCO_NEODYMIUM (1 << 5)
#define CONV_AVG_32 (5 << 2)
#define LP_LN_LOW_NOISE (1 << 4)
#define MAG_CH_EN_XYZ (7 << 4)

#define MASK_INT_PIN 0x01
#define ALL_ERRORS 0x0F
#define VERSION 0x03
#define FIELD_BYTES (2 * AXES)
/* Noise never leaves three live axes the same for so long. */
#define MAX_REPEATS 8

/* SparkFun's board first, then the A, C and D variants. */
static const uint8_t addresses[] = {0x22, 0x35, 0x78, 0x44};
static const uint8_t ranges[] = {0, 40, 133, 0};

/* The first four registers. The CRC stays off: real chips are reported to get it wrong. */
static const uint8_t settings[] = {
    MAG_TEMPCO_NEODYMIUM | CONV_AVG_32,
    LP_LN_LOW_NOISE, /* and it converts when triggered */
    MAG_CH_EN_XYZ,
    0, /* the narrower range */
};

static bool set(const struct tmag5273 *sensor, uint8_t number, uint8_t value)
{
    uint8_t bytes[] = {number, value};
    return i2c_transfer(sensor->address, bytes, sizeof bytes, NULL, 0);
}

static bool get(const struct tmag5273 *sensor, uint8_t first, uint8_t *values, uint8_t count)
{
    return i2c_transfer(sensor->address, &first, 1, values, count);
}

static bool trigger(const struct tmag5273 *sensor)
{
    uint8_t status;
    return get(sensor, CONV_STATUS | TRIGGER, &status, 1);
}

/* Reads twice, in place of a CRC. Nothing changes between two triggers, except perhaps COMPLETE. */
static bool get_result(const struct tmag5273 *sensor, uint8_t *result)
{
    uint8_t again[sizeof sensor->last];
    return get(sensor, X_RESULT, result, sizeof again) && get(sensor, X_RESULT, again, sizeof again)
           && !memcmp(result, again, FIELD_BYTES)
           && !((result[FIELD_BYTES] ^ again[FIELD_BYTES]) & ~COMPLETE);
}

static bool find(struct tmag5273 *sensor)
{
    for (uint8_t i = 0; i < sizeof addresses; i++) {
        sensor->address = addresses[i];
        /* A write, because this register decides how the sensor answers reads. */
        if (!set(sensor, DEVICE_CONFIG_1, settings[0]))
            continue;
        uint8_t id[3], again;
        if (!get(sensor, DEVICE_ID, id, sizeof id) || !get(sensor, DEVICE_ID, &again, 1))
            return false;
        sensor->range = ranges[id[0] & VERSION];
        return sensor->range && id[0] == again && id[1] == 'I' && id[2] == 'T';
    }
    return false;
}

static bool configure(const struct tmag5273 *sensor)
{
    /* Cleared first, so that a reset at any later moment shows. */
    bool done = set(sensor, CONV_STATUS, POWERED_UP) && set(sensor, INT_CONFIG_1, MASK_INT_PIN);
    for (uint8_t number = 1; done && number < sizeof settings; number++)
        done = set(sensor, number, settings[number]);
    uint8_t kept[sizeof settings];
    return done && set(sensor, DEVICE_STATUS, ALL_ERRORS)
           && get(sensor, DEVICE_CONFIG_1, kept, sizeof kept) && !memcmp(kept, settings, sizeof kept);
}

bool tmag5273_start(struct tmag5273 *sensor)
{
    /* What it holds now is of unknown age: only a different field will be believed. */
    sensor->repeats = MAX_REPEATS;
    return find(sensor) && configure(sensor) && get_result(sensor, sensor->last) && trigger(sensor);
}

bool tmag5273_read(struct tmag5273 *sensor, int16_t field[AXES])
{
    uint8_t result[sizeof sensor->last];
    if (!get_result(sensor, result))
        return false;
    uint8_t status = result[FIELD_BYTES];
    if ((status & (POWERED_UP | DIAGNOSIS_FAILED | COMPLETE)) != COMPLETE)
        return false;

    bool counted = (status ^ sensor->last[FIELD_BYTES]) & SET_COUNT;
    if (memcmp(result, sensor->last, FIELD_BYTES))
        sensor->repeats = 0;
    else if (!counted || ++sensor->repeats >= MAX_REPEATS)
        return false;
    memcpy(sensor->last, result, sizeof result);

    for (uint8_t axis = 0; axis < AXES; axis++)
        field[axis] = (int16_t)((uint16_t)result[2 * axis] << 8 | result[2 * axis + 1]);
    return trigger(sensor);
}

/* One TMAG5273 three-axis hall sensor. docs/sensing.md gives the sources for its registers. */

#ifndef TMAG5273_H
#define TMAG5273_H

#include <stdbool.h>
#include <stdint.h>

#define AXES 3

struct tmag5273 {
    uint8_t address;
    uint8_t range;              /* the millitesla of a result of 32768 */
    uint8_t last[2 * AXES + 1]; /* the last result, then its status */
    uint8_t repeats;            /* of that very field */
};

/* Finds the sensor on the bus, sets it up and starts a conversion, which takes 2.5 ms. */
bool tmag5273_start(struct tmag5273 *sensor);

/* Takes the finished conversion and starts the next. After a failure, start again. */
bool tmag5273_read(struct tmag5273 *sensor, int16_t field[AXES]);

#endif

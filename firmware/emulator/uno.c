/* An emulated Uno wired as the kit: uno BOOTLOADER.hex [FIRMWARE.hex]
 *
 * Prints its port, then answers each line of standard input with one line, until that closes.
 * docs/sensing.md lists the commands.
 */

#include <err.h>
#include <inttypes.h>
#include <poll.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_hex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "button.h"
#include "multiplexers.h"
#include "port.h"
#include "tray.h"

#define FREQUENCY 16000000
#define BOOTLOADER_START 0x7E00
#define SLICE_US 2000

static avr_t *avr;
static unsigned pace = 100; /* the most it may run, in percent of real time; 0 stops it */

static void load(const char *path)
{
    ihex_chunk_p chunks;
    int count = read_ihex_chunks(path, &chunks);
    if (count <= 0)
        errx(1, "%s is no Intel hex file", path);
    for (int i = 0; i < count; i++) {
        if (chunks[i].baseaddr + chunks[i].size > avr->flashend + 1)
            errx(1, "%s overflows the flash", path);
        memcpy(avr->flash + chunks[i].baseaddr, chunks[i].data, chunks[i].size);
    }
    free_ihex_chunks(chunks);
}

static void press_reset(void)
{
    avr_reset(avr);
    avr_regbit_set(avr, avr->reset_flags.extrf); /* the bootloader only listens after this one */
}

/* Traps the program in an endless loop in spare flash, as a glitch might. */
static void hang(void)
{
    static const uint8_t jump_to_itself[] = {0xFF, 0xCF};
    avr->pc = BOOTLOADER_START - sizeof jump_to_itself;
    memcpy(avr->flash + avr->pc, jump_to_itself, sizeof jump_to_itself);
}

static bool set_millivolts(const char *numbers)
{
    uint32_t millivolts[CHANNELS];
    int used;
    for (int i = 0; i < CHANNELS; i++, numbers += used)
        if (sscanf(numbers, "%" SCNu32 " %n", &millivolts[i], &used) != 1 || millivolts[i] > NOMINAL_MV)
            return false;
    if (*numbers)
        return false;
    multiplexers_set(millivolts);
    return true;
}

static void step(void)
{
    int state = avr_run(avr);
    if (state == cpu_Done || state == cpu_Crashed)
        errx(1, "the chip stopped at 0x%04x", avr->pc);
    tray_follow(avr);
    button_follow(avr);
}

static void run_for(unsigned duration_us)
{
    avr_cycle_count_t end = avr->cycle + (avr_cycle_count_t)FREQUENCY / 1000000 * duration_us;
    while (avr->cycle < end)
        step();
}

static bool run_to_end_of_line(void)
{
    avr_cycle_count_t limit = avr->cycle + 2 * FREQUENCY;
    uint64_t lines = port_lines;
    while (port_lines == lines && avr->cycle < limit)
        step();
    return port_lines != lines;
}

static bool run_to_port(unsigned port)
{
    avr_cycle_count_t limit = avr->cycle + 2 * FREQUENCY;
    while (!tray_connects(port) && avr->cycle < limit)
        step();
    return tray_connects(port);
}

static void obey(const char *line)
{
    unsigned first, second;
    char word[16];
    bool understood = true;
    if (!strcmp(line, "last\n") || (!strcmp(line, "line\n") && run_to_end_of_line())) {
        printf("ok %" PRIu64 " %s\n", port_last_line_cycle, port_last_line);
        return;
    }
    if (!strcmp(line, "clock\n")) {
        printf("ok %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", avr->cycle, port_lines, port_last_line_cycle);
        return;
    }
    if (sscanf(line, "peek %u", &first) == 1 && first <= avr->ramend) {
        printf("ok %u\n", avr->data[first]);
        return;
    }
    if (sscanf(line, "register %u %u", &first, &second) == 2 && tray_register(first, second) >= 0) {
        printf("ok %d\n", tray_register(first, second));
        return;
    }
    if (sscanf(line, "poke %u %u", &first, &second) == 2 && first <= avr->ramend)
        avr->data[first] = second;
    else if (sscanf(line, "pace %u", &first) == 1)
        pace = first;
    else if (sscanf(line, "run %u", &first) == 1)
        run_for(first);
    else if (sscanf(line, "reach %u", &first) == 1)
        understood = run_to_port(first);
    else if (sscanf(line, "supply %u", &first) == 1 && first > 0)
        avr->vcc = avr->avcc = first;
    else if (sscanf(line, "pin %u %15s", &first, word) == 2)
        understood = multiplexers_wire(first, word);
    else if (sscanf(line, "button %u", &first) == 1 && first <= 1)
        button_set(first);
    else if (!strcmp(line, "restart\n"))
        avr_reset(avr);
    else if (!strcmp(line, "reset\n"))
        press_reset();
    else if (!strcmp(line, "hang\n"))
        hang();
    else if (!strncmp(line, "mv ", 3))
        understood = set_millivolts(line + 3);
    else
        understood = tray_obey(line);
    puts(understood ? "ok" : "error");
}

static bool obey_waiting_lines(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    char line[512];
    while (poll(&input, 1, pace ? 0 : -1) > 0) {
        if (!fgets(line, sizeof line, stdin))
            return false;
        obey(line);
    }
    return true;
}

static int64_t microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000) + now.tv_nsec / 1000;
}

/* Lost time is never made up, so no timeout in the chip is shorter than in life. */
static void run_slice(void)
{
    if (!pace)
        return;
    int64_t due = microseconds() + SLICE_US * 100 / pace;
    run_for(SLICE_US);
    int64_t early = due - microseconds();
    if (early > 0)
        usleep(early);
}

/* simavr's own logger writes to standard output, among the answers. */
static void log_errors(avr_t *source, const int level, const char *format, va_list arguments)
{
    (void)source;
    if (level <= LOG_ERROR)
        vfprintf(stderr, format, arguments);
}

int main(int argc, char **argv)
{
    if (argc < 2 || argc > 3)
        errx(2, "usage: uno BOOTLOADER.hex [FIRMWARE.hex]");
    setvbuf(stdin, NULL, _IONBF, 0); /* poll() cannot see a line held in a buffer */
    setvbuf(stdout, NULL, _IOLBF, 0);
    avr_global_logger_set(log_errors);

    avr = avr_make_mcu_by_name("atmega328p");
    avr_init(avr);
    avr->frequency = FREQUENCY;
    avr->vcc = avr->avcc = avr->aref = NOMINAL_MV;
    avr->pc = avr->reset_pc = BOOTLOADER_START;
    avr->codeend = avr->flashend;
    for (int i = 1; i < argc; i++)
        load(argv[i]);
    multiplexers_attach(avr);
    puts(port_attach(avr));

    while (obey_waiting_lines()) {
        if (port_opened())
            press_reset();
        port_exchange();
        run_slice();
    }
    return 0;
}

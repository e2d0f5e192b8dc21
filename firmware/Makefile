# make            the firmware, as build/firmware.hex
# make ship       copy it into the Python package
# make emulator   the emulated Uno and its bootloader
#
# parts/parts.mk has the targets for the printable parts and the circuit boards.

BUILD ?= build
OPTIBOOT ?= /usr/share/arduino/hardware/arduino/avr/bootloaders/optiboot

WARNINGS = -Wall -Wextra -Wshadow -Wstrict-prototypes -Werror
AVR_CC = avr-gcc -mmcu=atmega328p -DF_CPU=16000000UL -Os

.PHONY: all ship emulator clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/firmware.hex

ship: $(BUILD)/firmware.hex
	cp $< ../devices/firmware.hex

emulator: $(BUILD)/uno $(BUILD)/optiboot.hex

clean:
	rm -rf $(BUILD)

$(BUILD):
	mkdir -p $@

$(BUILD)/firmware.elf: $(sort $(wildcard *.[ch])) Makefile | $(BUILD)
	$(AVR_CC) -std=gnu11 $(WARNINGS) -Wconversion -o $@ $(filter %.c,$^)

# Debian's own hex overflows the flash. Without the start-up blinks it fits.
$(BUILD)/optiboot.elf: $(OPTIBOOT)/optiboot.c Makefile | $(BUILD)
	$(AVR_CC) -DBAUD_RATE=115200 -DLED_START_FLASHES=0 \
	    -fno-inline-small-functions -fno-split-wide-types \
	    -nostartfiles -nostdlib -Wl,--relax,--section-start=.text=0x7e00 -o $@ $<

$(BUILD)/%.hex: $(BUILD)/%.elf
	avr-objcopy -O ihex --set-start 0 -j .text -j .data $< $@.crlf
	tr -d '\r' < $@.crlf > $@
	rm $@.crlf

$(BUILD)/uno: $(wildcard emulator/*.[ch]) Makefile | $(BUILD)
	$(CC) -std=gnu11 -O2 -flto $(WARNINGS) -o $@ $(filter %.c,$^) -lsimavr

include parts/parts.mk

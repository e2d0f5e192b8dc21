# make parts         every printable part at its default size, as build/parts/*.stl
# make boards        the ring's circuit boards, checked and ready to order, in build/boards
# make fabrication   both, and all of it with the OpenSCAD sources as build/fabrication.zip
# make pictures      the renders in docs/images; needs gerbv, and a display or xvfb-run
#
# Run them in firmware/. They need Debian 12's make, openscad, kicad and kicad-footprints.
# BUILD=folder moves the output, and SCADFLAGS=-Dboard_width=320 changes a setting of kit.scad.
# A release carries fabrication.zip as its -kit.zip. `uv run pytest -m hardware` builds the parts
# and the boards, and measures them. No part has been printed, and no board has been made.
#
# The estimates in docs/kit.md:
# - Plastic and printing time come from the meshes' volumes, with 0.9 mm walls and 15% infill, at
#   20 g an hour.
# - The prices of breakouts, cables and chips are second hand, in dollars taken as euros. Other
#   prices, the making of the boards, the waits and the hours by hand are estimated.
# - The tray, in euros: Uno 28, sensors 22, multiplexer 7, cables 6, button and wires 13, magnets 2,
#   screws 2, epoxy and tape 6, plastic 8.
# - The ring: sensor boards 45, hub 35, plug board 3, cables 26, headers 3, ribbon 4, plastic 9.
# - References and links are second hand, from other projects' parts lists. The Uno's and two pin
#   strips' references are unchecked, and three of Würth's links are inferred.

PARTS = die cup box lid base-1 base-2 base-3 base-4 post pillar clip
BOARDS = sensor hub plug
PICTURES = die tray box post base hub

# KiCad's module is installed for the system's Python only.
KICAD_PYTHON ?= /usr/bin/python3
SCAD = $(wildcard parts/*.scad)
STLS = $(PARTS:%=$(BUILD)/parts/%.stl)
GERBERS = $(BOARDS:%=$(BUILD)/boards/%-gerbers.zip)

.PHONY: parts boards fabrication pictures

parts: $(STLS)
boards: $(GERBERS)
fabrication: $(BUILD)/fabrication.zip

$(BUILD)/parts:
	mkdir -p $@

# base-2.stl is the part "base" with number 2.
part = $(word 1,$(subst -, ,$*))
number = $(addprefix -D number=,$(word 2,$(subst -, ,$*)))

$(BUILD)/parts/%.stl: $(SCAD) | $(BUILD)/parts
	openscad --hardwarnings -D 'part="$(part)"' $(number) $(SCADFLAGS) -o $@ parts/kit.scad

$(BUILD)/boards/%-gerbers.zip: $(wildcard boards/*.py)
	$(KICAD_PYTHON) -B -m boards $* $(@D)

$(BUILD)/fabrication.zip: $(STLS) $(GERBERS)
	rm -rf $(BUILD)/fabrication
	mkdir -p $(addprefix $(BUILD)/fabrication/,parts boards openscad)
	cp $(STLS) $(BUILD)/fabrication/parts
	cp $(addprefix $(BUILD)/boards/*.,zip csv txt kicad_pcb kicad_pro) $(BUILD)/fabrication/boards
	cp $(filter-out %/pictures.scad,$(SCAD)) $(BUILD)/fabrication/openscad
	$(KICAD_PYTHON) -m zipfile -c $@ $(BUILD)/fabrication/*

$(BUILD)/kit-%.png: $(SCAD) | $(BUILD)
	openscad -D 'part="none"' -D 'picture="$*"' --imgsize=720,440 --colorscheme=Tomorrow \
	    -o $@ parts/pictures.scad

$(BUILD)/kit-hub.png: $(BUILD)/boards/hub-gerbers.zip
	$(KICAD_PYTHON) -m zipfile -e $< $(BUILD)/hub
	cd $(BUILD)/hub && gerbv -x png -D 160 -B 2 -a -b '#0c2010' -o ../kit-hub.png -f '#000000ff' *.drl \
	    -f '#ffffffff' *.gto -f '#dddd66ff' *.gts -f '#207030ff' *.gtl

pictures: $(PICTURES:%=$(BUILD)/kit-%.png)
	cp $^ ../docs/images/

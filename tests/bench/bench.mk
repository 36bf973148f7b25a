# Each tests/bench/NAME.c is a program that prints its own figures; so is each NAME.py, which gets
# the build folder. `make bench ONLY=word` runs those whose names contain the word.

only = $(foreach file,$(sort $1),$(if $(findstring $(or $(ONLY),/),$(file)),$(file)))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(call only,$(wildcard tests/bench/*.c)))
BENCH_SCRIPTS := $(call only,$(wildcard tests/bench/*.py))

$(BENCHES): %: %.o $(CORE) $(BUILD)/src/term/display.o
	$(LINK) -o $@ $^ $(CURSES_LIBS) $(PEER_LIBS) -lm

bench: all $(BENCHES)
	@for program in $(BENCHES); do $$program || exit 1; done
	@for script in $(BENCH_SCRIPTS); do $(PYTHON) -B $$script $(BUILD) || exit 1; done

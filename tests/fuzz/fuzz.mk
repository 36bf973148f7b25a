# Each tests/fuzz/NAME.c is a libFuzzer target, which needs clang and Linux. `make fuzz` runs each for
# FUZZ_SECONDS, and ONLY=word picks among them. Inputs and findings are kept in $(BUILD)/fuzz.
# With FUZZ_SECONDS=0 each target only runs the inputs that it has, the same every time.

FUZZ_SECONDS ?= 300
FUZZ_LIMIT = $(if $(filter 0,$(FUZZ_SECONDS)),-runs=0,-max_total_time=$(FUZZ_SECONDS))
FUZZ_OPTIONS = -timeout=60 -entropic=0 -len_control=100
FUZZERS := $(patsubst %.c,$(BUILD)/%,$(call only,$(wildcard tests/fuzz/*.c)))

# All code has the sanitizers, but code that only simulates or draws does not guide the fuzzer, which
# would fill its corpus with slow inputs. Comparisons are not traced, as that took most of the time;
# the dictionary supplies keys instead, and mutator.h numbers.
FUZZ_UNGUIDED = src/gfx/% src/geom/% src/view/% src/base/angle.c $(wildcard src/games/*/solver/*) \
	$(filter-out %/rules.c %/arena.c,$(wildcard src/games/snake/*/*)) \
	$(filter-out %/picture.c,$(wildcard src/games/*/view/*)) \
	%/generator.c %/target_generator.c %/separate.c %/difficulty.c
FUZZ_FLAGS = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
	$(if $(filter $(FUZZ_UNGUIDED),$<),,$(FUZZ_COVERAGE))
FUZZ_COVERAGE = -fsanitize-coverage=inline-8bit-counters,pc-table

# With the usual quarantine of 256 MB, nearly every block that is allocated is on a fresh page.
FUZZ_ASAN_OPTIONS = quarantine_size_mb=4:allocator_release_to_os_interval_ms=-1:malloc_context_size=4

fuzz: all
	$(PYTHON) -B tests/fuzz/seed.py $(BUILD)/evenodd $(BUILD)/fuzz/inputs
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$$(FUZZ_FLAGS)' run-fuzzers

.PHONY: run-fuzzers
run-fuzzers: $(FUZZERS:=.run)

$(FUZZERS): %: %.o $(CORE)
	$(LINK) -fsanitize=fuzzer -o $@ $^ -lm

$(FUZZERS:=.run): %.run: % FORCE
	@ASAN_OPTIONS=$(FUZZ_ASAN_OPTIONS) FUZZ_SEEDS='$(BUILD)/inputs/$(<F)/seed-*' \
		$< $(FUZZ_LIMIT) $(FUZZ_OPTIONS) -artifact_prefix=$<- -dict=$(BUILD)/inputs/dictionary \
		$(BUILD)/inputs/$(<F) 2> $<.log || { tail -n 60 $<.log; exit 1; }
	@echo "$(<F): $$(grep DONE $<.log)"

# Each tests/fuzz/NAME.c is a libFuzzer target, which needs clang. `make fuzz` runs each for
# FUZZ_SECONDS, and ONLY=word picks among them. Inputs and findings are kept in $(BUILD)/fuzz.

FUZZ_SECONDS ?= 300
FUZZ_FLAGS = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZERS := $(patsubst %.c,$(BUILD)/%,$(call only,$(wildcard tests/fuzz/*.c)))

fuzz: all
	$(PYTHON) -B tests/fuzz/seed.py $(BUILD)/evenodd $(BUILD)/fuzz/inputs
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)' run-fuzzers

.PHONY: run-fuzzers
run-fuzzers: $(FUZZERS:=.run)

$(FUZZERS): %: %.o $(CORE)
	$(LINK) -fsanitize=fuzzer -o $@ $^ -lm

$(FUZZERS:=.run): %.run: % FORCE
	@mkdir -p $(BUILD)/inputs/$(<F)
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=60 -artifact_prefix=$<- $(BUILD)/inputs/$(<F) \
		2> $<.log || { tail -n 60 $<.log; exit 1; }
	@echo "$(<F): $$(grep DONE $<.log)"

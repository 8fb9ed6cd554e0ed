# Checks the C code. A leg compiles what it needs by itself, without this file.
#
#   make          runs all the checks below
#   make format   formats the sources
BUILD ?= build
CLANG_FORMAT ?= clang-format
HOST_COMPILERS ?= gcc clang
CROSS_TRIPLES ?= aarch64-linux-gnu arm-linux-gnueabihf i686-linux-gnu mipsel-linux-gnu powerpc64le-linux-gnu \
                 riscv64-linux-gnu s390x-linux-gnu

STRICT := -std=gnu11 -D_FILE_OFFSET_BITS=64 -Wall -Wextra -Wmissing-prototypes -Werror
SANITIZE := -g -fsanitize=address,undefined -fno-sanitize-recover=all

sources = $(wildcard $(addsuffix /*.c,$(1)))
LAUNCHER := $(call sources,common trace protocol routing counting launcher)
AGENT := $(call sources,common trace protocol agent)
# These are compiled for another system than Linux.
FOREIGN := $(wildcard cortex-m/*.c wasi/*.c windows/*.c)
SOURCES := $(filter-out $(FOREIGN),$(wildcard */*.c))
HEADERS := $(wildcard */*.h)
TESTS := $(patsubst test/%.c,%,$(wildcard test/*-test.c))

.PHONY: check check-format check-warnings check-cross test format clean
.SECONDARY:

check: check-format check-warnings check-cross test

format:
	$(CLANG_FORMAT) -i $(FOREIGN) $(SOURCES) $(HEADERS)

check-format:
	$(CLANG_FORMAT) --dry-run --Werror $(FOREIGN) $(SOURCES) $(HEADERS)

# Each source and each header compiles alone. GCC finds some faults only when it optimizes.
check-warnings: $(addprefix warnings-,$(HOST_COMPILERS))

warnings-%:
	mkdir -p $(BUILD)/$*
	$* $(STRICT) -fsyntax-only -xc $(HEADERS)
	cd $(BUILD)/$* && $* $(STRICT) -O1 -c $(abspath $(SOURCES))

# The agent is built for every kind of board, and the launcher for the other kind of host.
check-cross: $(addprefix cross-,$(CROSS_TRIPLES))
	aarch64-linux-gnu-gcc $(STRICT) -fsyntax-only $(call sources,routing counting launcher exec preload forward plugin)
	arm-none-eabi-gcc $(STRICT) --specs=picolibc.specs -mcpu=cortex-m0 -fsyntax-only $(call sources,cortex-m)
	clang $(STRICT) --target=wasm32-wasi -fsyntax-only $(call sources,wasi)
	x86_64-w64-mingw32-gcc-posix $(STRICT) -fsyntax-only $(call sources,windows)

cross-%:
	mkdir -p $(BUILD)
	printf '#include "%s"\n' $(AGENT) | $*-gcc $(STRICT) -static -xc - -o $(BUILD)/agent-$*

# The tests run under AddressSanitizer and UndefinedBehaviorSanitizer.
test: $(addprefix run-,$(TESTS))

run-%: $(BUILD)/%
	$<

sanitized = $(patsubst %.c,$(BUILD)/sanitized/%.o,$(1))

$(BUILD)/sanitized/%.o: %.c $(HEADERS)
	mkdir -p $(@D)
	$(CC) $(STRICT) $(SANITIZE) -c $< -o $@

# A test takes from this archive whatever it calls.
$(BUILD)/sanitized/all.a: $(call sanitized,$(filter-out %/agent.c %/launcher.c,$(sort $(LAUNCHER) $(AGENT))))
	$(AR) rcs $@ $^

$(BUILD)/%-test: $(call sanitized,test/%-test.c) $(BUILD)/sanitized/all.a
	$(CC) $(SANITIZE) $^ -o $@

# The Jest tests send frames to this agent.
$(BUILD)/agent-sanitized: $(call sanitized,$(AGENT))
	$(CC) $(SANITIZE) $^ -o $@

clean:
	rm -rf $(BUILD)

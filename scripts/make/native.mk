# The native build of the engine: build/sos and build/libsos.a.

.PHONY: native

c_sources = $(sort $(shell find $(1) -name '*.c'))
LIB_SOURCES := $(call c_sources,engine/rules engine/search engine/analysis)
PROTOCOL_SOURCES := $(filter-out %/node.c,$(call c_sources,engine/protocol))
CLI_SOURCES := $(call c_sources,engine/cli) $(PROTOCOL_SOURCES)

# Warnings stop the tests, the linters and CI, but not a user's build with a newer compiler.
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wundef -Wvla -Wformat=2
WERROR ?= $(if $(CI),-Werror)

C_BASE := -std=c11 -Iengine $(WARNINGS)
# Asked each time, since set-up may install the compiler after this is read.
CPU_FLAGS = $(if $(filter x86_64%,$(shell $(CC) -dumpmachine 2>/dev/null)),-mpopcnt)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
CFLAGS ?= -O3
NATIVE_FLAGS = $(C_BASE) $(WERROR) $(CPU_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK_NATIVE = mkdir -p $(@D) && $(CC) $(NATIVE_FLAGS) $(LDFLAGS) $(filter-out %.h,$^) -lm -o $@

native: build/sos build/libsos.a

# The same objects serve the shared library, which exports only what sos.h declares.
build/native/engine/%.o: NATIVE_FLAGS += -fPIC -fvisibility=hidden

build/native/%.o: %.c scripts/make/native.mk | setup-compiler
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) -MMD -MP -c $< -o $@

build/libsos.a: $(LIB_SOURCES:%.c=build/native/%.o)
	rm -f $@
	$(AR) rcs $@ $^

build/sos: $(CLI_SOURCES:%.c=build/native/%.o) build/libsos.a
	$(LINK_NATIVE)

-include $(shell find build/native -name '*.d' 2>/dev/null)

# The native build of the engine, its tests and the C linters.
# The Makefile includes this file; `make -f scripts/make/native.mk` works too.

.DELETE_ON_ERROR:
.PHONY: native test-native lint-c format-c

LIB_SOURCES := $(wildcard engine/rules/*.c engine/search/*.c engine/analysis/*.c)
CLI_SOURCES := $(wildcard engine/cli/*.c)

# Warnings stop the tests, the linters and CI, but not a user's build with a newer compiler.
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wundef -Wvla -Wformat=2
WERROR ?= $(if $(CI),-Werror)

C_BASE := -std=c11 -Iengine $(WARNINGS)
CPU_FLAGS := $(if $(filter x86_64%,$(shell $(CC) -dumpmachine 2>/dev/null)),-mpopcnt)
CFLAGS ?= -O3
NATIVE_FLAGS = $(C_BASE) $(WERROR) $(CPU_FLAGS) $(CFLAGS)

# ---- build/sos and build/libsos.a ----

native: build/sos build/libsos.a

build/native/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) -MMD -MP -c $< -o $@

build/libsos.a: $(LIB_SOURCES:%.c=build/native/%.o)
	rm -f $@
	$(AR) rcs $@ $^

build/sos: $(CLI_SOURCES:%.c=build/native/%.o) build/libsos.a
	$(CC) $(NATIVE_FLAGS) $(LDFLAGS) $^ -o $@

# ---- Tests: each tests/engine/test_*.c is a cmocka program, run under ASan and UBSan ----

TEST_SOURCES := $(wildcard tests/engine/test_*.c)
TEST_SUPPORT := $(wildcard tests/engine/support/*.c)
TEST_NAMES := $(TEST_SOURCES:tests/engine/%.c=%)

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
CMOCKA_CFLAGS := $(shell pkg-config --cflags cmocka 2>/dev/null)
CMOCKA_LIBS := $(shell pkg-config --libs cmocka 2>/dev/null || echo -lcmocka)
TEST_FLAGS = $(C_BASE) -Werror $(CPU_FLAGS) $(CMOCKA_CFLAGS) -O1 -g $(SANITIZERS)

build/test/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(TEST_FLAGS) -MMD -MP -c $< -o $@

$(TEST_NAMES:%=build/test/%): build/test/%: build/test/tests/engine/%.o \
		$(patsubst %.c,build/test/%.o,$(TEST_SUPPORT) $(LIB_SOURCES))
	$(CC) $(TEST_FLAGS) $^ $(CMOCKA_LIBS) -o $@

# One program alone: make run-test_records
.PHONY: $(TEST_NAMES:%=run-%)
$(TEST_NAMES:%=run-%): run-%: build/test/%
	$<

test-native: $(TEST_NAMES:%=run-%)

# ---- Linters: a stamp for each file, so that they run in parallel and only on what changed ----

C_FILES := $(shell find $(wildcard engine tests scripts) -name '*.[ch]')

lint-c: $(C_FILES:%=build/lint/%.ok)

build/lint/%.h.ok: %.h .clang-format
	@mkdir -p $(@D)
	clang-format --dry-run --Werror $<
	@touch $@

build/lint/%.c.ok: %.c $(filter %.h,$(C_FILES)) .clang-format .clang-tidy
	@mkdir -p $(@D)
	clang-format --dry-run --Werror $<
	clang-tidy --quiet $< -- $(C_BASE) $(CMOCKA_CFLAGS) -fno-caret-diagnostics
	@touch $@

format-c:
	clang-format -i $(C_FILES)

-include $(shell find build/native build/test -name '*.d' 2>/dev/null)

# The native build of the engine, its tests and the C linters.

.PHONY: native test-native coverage soak-native bench-replay fuzz fuzz-quick lint-c format-c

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

build/native/%.o: %.c | setup-compiler
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) -MMD -MP -c $< -o $@

build/libsos.a: $(LIB_SOURCES:%.c=build/native/%.o)
	rm -f $@
	$(AR) rcs $@ $^

build/sos: $(CLI_SOURCES:%.c=build/native/%.o) build/libsos.a
	$(CC) $(NATIVE_FLAGS) $(LDFLAGS) $^ -o $@

# ---- Tests: each tests/engine/test_*.c is a cmocka program, run under ASan and UBSan ----

TEST_DIR := build/test
TEST_NAMES := $(patsubst tests/engine/%.c,%,$(wildcard tests/engine/test_*.c))
TEST_SCRIPTS := $(patsubst tests/engine/%.sh,%,$(wildcard tests/engine/test_*.sh))
TEST_SUPPORT := $(wildcard tests/engine/support/*.c)
PROTOCOL_SOURCES := engine/cli/protocol.c engine/cli/number.c engine/cli/values.c

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
INSTRUMENTS := -O1 $(SANITIZERS)
CMOCKA_CFLAGS := $(shell pkg-config --cflags cmocka 2>/dev/null)
CMOCKA_LIBS := $(shell pkg-config --libs cmocka 2>/dev/null || echo -lcmocka)
TEST_FLAGS = $(C_BASE) -Werror $(CPU_FLAGS) $(CMOCKA_CFLAGS) -g $(INSTRUMENTS)

# The library allocates through tests/engine/support/allocator.c, which can count and refuse.
$(LIB_SOURCES:%.c=$(TEST_DIR)/%.o): ALLOCATOR := \
	$(foreach name,malloc calloc realloc free,-D$(name)=allocator_$(name))

$(TEST_DIR)/%.o: %.c | setup-native
	@mkdir -p $(@D)
	$(CC) $(TEST_FLAGS) $(ALLOCATOR) -MMD -MP -c $< -o $@

$(TEST_NAMES:%=$(TEST_DIR)/%): $(TEST_DIR)/%: $(TEST_DIR)/tests/engine/%.o \
		$(patsubst %.c,$(TEST_DIR)/%.o,$(TEST_SUPPORT) $(PROTOCOL_SOURCES) $(LIB_SOURCES))
	$(CC) $(TEST_FLAGS) $^ $(CMOCKA_LIBS) -o $@

$(TEST_DIR)/sos: $(patsubst %.c,$(TEST_DIR)/%.o,$(CLI_SOURCES) $(LIB_SOURCES) \
		tests/engine/support/allocator.c)
	$(CC) $(TEST_FLAGS) $^ -o $@

# One alone: make run-test_records
.PHONY: $(addprefix run-,$(TEST_NAMES) $(TEST_SCRIPTS))
$(TEST_NAMES:%=run-%): run-%: $(TEST_DIR)/%
	$<

$(TEST_SCRIPTS:%=run-%): run-%: tests/engine/%.sh $(TEST_DIR)/sos build/sos build/libsos.a
	SOS=$(TEST_DIR)/sos CC="$(CC)" bash $<

test-native: $(addprefix run-,$(TEST_NAMES) $(TEST_SCRIPTS))

# The same tests, built for gcov. Needs gcc and gcovr.
coverage: | setup-coverage
	@mkdir -p build/coverage && find build/coverage -name '*.gcda' -delete
	$(MAKE) test-native TEST_DIR=build/coverage INSTRUMENTS="-Og --coverage"
	gcovr build/coverage --filter engine/ --txt --print-summary --fail-under-line 95 \
		--html-details build/coverage/index.html

# ---- Long runs, outside CI ----

SOAK_GAMES ?= 100000

build/soak build/bench_replay: build/%: build/native/tests/engine/%.o \
		build/native/tests/engine/support/model.o build/native/engine/cli/system.o build/libsos.a
	$(CC) $(NATIVE_FLAGS) $(LDFLAGS) $^ -o $@

soak-native: build/soak
	$< $(SOAK_GAMES)

bench-replay: build/bench_replay
	$<

# ---- Fuzzing, with libFuzzer. An input that fails is saved as build/fuzz/NAME-crash-*. ----

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZERS := record protocol
FUZZ_FLAGS = $(C_BASE) $(CPU_FLAGS) -g -O1 $(SANITIZERS)

# $(call run_fuzzer,CORPUS,OPTIONS) prints the fuzzer's last line, or its report of a failure.
define run_fuzzer
@bash tests/fuzz/seed.sh $* $(1)
$< -dict=tests/fuzz/words.dict -artifact_prefix=$<- -timeout=20 $(2) $(1) 2>$(1).log \
	|| { tail -n 80 $(1).log; exit 1; }
@echo "Fuzzed the $*: $$(tail -n 1 $(1).log)"
endef

# The search's branches would drown those of the readers, so they do not guide the fuzzer.
build/fuzz/%.o: %.c | setup-fuzz
	@mkdir -p $(@D)
	$(FUZZ_CC) $(FUZZ_FLAGS) $(if $(filter engine/search/%,$<),,-fsanitize=fuzzer-no-link) \
		-MMD -MP -c $< -o $@

$(FUZZERS:%=build/fuzz/%): build/fuzz/%: build/fuzz/tests/fuzz/%.o \
		$(patsubst %.c,build/fuzz/%.o,tests/fuzz/checks.c $(PROTOCOL_SOURCES) $(LIB_SOURCES))
	$(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer $^ -o $@

.PHONY: $(FUZZERS:%=fuzz-%) $(FUZZERS:%=fuzz-quick-%)
fuzz: $(FUZZERS:%=fuzz-%)
fuzz-quick: $(FUZZERS:%=fuzz-quick-%)

$(FUZZERS:%=fuzz-%): fuzz-%: build/fuzz/%
	$(call run_fuzzer,$<-corpus,-max_total_time=$(FUZZ_SECONDS) -max_len=70000)

# Compared values include addresses, which would make a seeded round differ from run to run.
fuzz-quick-record: FUZZ_RUNS := 50000
fuzz-quick-protocol: FUZZ_RUNS := 3000
$(FUZZERS:%=fuzz-quick-%): fuzz-quick-%: build/fuzz/%
	@rm -rf $<-quick
	$(call run_fuzzer,$<-quick,-seed=1 -use_cmp=0 -reload=0 -runs=$(FUZZ_RUNS))

# ---- Linters: a stamp for each file, so that they run in parallel and only on what changed ----

C_FILES := $(shell find $(wildcard engine tests scripts) -name '*.[ch]')

lint-c: $(C_FILES:%=build/lint/%.ok)

build/lint/%.h.ok: %.h .clang-format | setup-lint
	@mkdir -p $(@D)
	clang-format --dry-run --Werror $<
	@touch $@

build/lint/%.c.ok: %.c $(filter %.h,$(C_FILES)) .clang-format .clang-tidy | setup-lint setup-native
	@mkdir -p $(@D)
	clang-format --dry-run --Werror $<
	clang-tidy --quiet $< -- $(C_BASE) $(CMOCKA_CFLAGS) -fno-caret-diagnostics
	@touch $@

format-c:
	clang-format -i $(C_FILES)

-include $(shell find build/native $(TEST_DIR) build/fuzz -name '*.d' 2>/dev/null)

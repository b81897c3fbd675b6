# Each tests/engine/test_*.c is a cmocka program, run under ASan and UBSan.

.PHONY: test-native test-native-slow coverage

TEST_DIR := build/test
TEST_NAMES := $(patsubst tests/engine/%.c,%,$(wildcard tests/engine/test_*.c))
TEST_SCRIPTS := $(patsubst tests/engine/%.sh,%,$(wildcard tests/engine/test_*.sh))
TEST_SUPPORT := $(wildcard tests/engine/support/*.c)

INSTRUMENTS := -O1 $(SANITIZERS)
CMOCKA_CFLAGS := $(shell pkg-config --cflags cmocka 2>/dev/null)
CMOCKA_LIBS := $(shell pkg-config --libs cmocka 2>/dev/null || echo -lcmocka)
# One from conda is not where the loader looks.
CMOCKA_LIBS += $(patsubst -L%,-Xlinker -rpath -Xlinker %,$(filter -L%,$(CMOCKA_LIBS)))
TEST_FLAGS = $(C_BASE) -Werror $(CPU_FLAGS) $(CPPFLAGS) $(CMOCKA_CFLAGS) -g $(INSTRUMENTS)

# The library allocates through tests/engine/support/allocator.c, which can count and refuse.
$(LIB_SOURCES:%.c=$(TEST_DIR)/%.o): ALLOCATOR := \
	$(foreach name,malloc calloc realloc free,-D$(name)=allocator_$(name))

$(TEST_DIR)/%.o: %.c | setup-native
	@mkdir -p $(@D)
	@echo "$(CC) $< (for tests)"
	@$(CC) $(TEST_FLAGS) $(ALLOCATOR) -MMD -MP -c $< -o $@

$(TEST_NAMES:%=$(TEST_DIR)/%): $(TEST_DIR)/%: $(TEST_DIR)/tests/engine/%.o \
		$(patsubst %.c,$(TEST_DIR)/%.o,$(TEST_SUPPORT) $(PROTOCOL_SOURCES) $(LIB_SOURCES))
	@$(CC) $(TEST_FLAGS) $^ $(CMOCKA_LIBS) -o $@

$(TEST_DIR)/sos: $(patsubst %.c,$(TEST_DIR)/%.o,$(CLI_SOURCES) $(LIB_SOURCES) \
		tests/engine/support/allocator.c)
	@$(CC) $(TEST_FLAGS) $^ -lm -o $@

# One alone: make run-test_records
.PHONY: $(addprefix run-,$(TEST_NAMES) $(TEST_SCRIPTS))
$(TEST_NAMES:%=run-%): run-%: $(TEST_DIR)/%
	$<

$(TEST_SCRIPTS:%=run-%): run-%: tests/engine/%.sh $(TEST_DIR)/sos build/sos build/libsos.a build/$(SHARED)
	SOS=$(TEST_DIR)/sos CC="$(CC)" bash $<

test-native: export SLOW_TESTS := skip
test-native: $(addprefix run-,$(TEST_NAMES) $(TEST_SCRIPTS))

test-native-slow: export SLOW_TESTS := only
test-native-slow: $(TEST_NAMES:%=run-%)

# The same tests, built for gcov. Needs gcc and gcovr.
coverage: | setup-coverage
	@mkdir -p build/coverage && find build/coverage -name '*.gcda' -delete
	$(MAKE) test-native SLOW_TESTS=all TEST_DIR=build/coverage INSTRUMENTS="-Og --coverage"
	gcovr build/coverage --filter engine/ --txt --print-summary --fail-under-line 95 \
		--html-details build/coverage/index.html

-include $(shell find $(TEST_DIR) -name '*.d' 2>/dev/null)

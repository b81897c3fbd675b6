# The C linters: a stamp for each file, so that they run in parallel and only on what changed.

.PHONY: lint-c format-c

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

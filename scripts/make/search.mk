# Measuring the computer player, and writing the parts of it that are generated.
# docs/computer.md explains them.

.PHONY: bench bench-check tools perfect book train solved-boards

TOOL_SUPPORT := build/native/scripts/tools/tool.o
TOOLS := $(addprefix build/tools/,bench match perfect)

tools: $(TOOLS)

$(TOOLS): build/tools/%: build/native/scripts/tools/%.o $(TOOL_SUPPORT) build/libsos.a
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) $(LDFLAGS) $^ -lm -o $@

bench: build/tools/bench wasm
	node scripts/bench.js

bench-check: build/tools/bench wasm
	node scripts/bench.js --check

perfect: build/tools/perfect
	$< check

solved-boards: build/sos
	@scripts/solve-boards.sh

# The book is made by an engine that has none.
build/tools/write-book: scripts/tools/perfect.c scripts/tools/no_openings.c $(TOOL_SUPPORT) \
		$(patsubst %.c,build/native/%.o,$(filter-out %/openings.c,$(LIB_SOURCES)))
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) $(LDFLAGS) $^ -lm -o $@

book: build/tools/write-book | setup-lint
	$< book > build/openings.c
	clang-format build/openings.c > engine/search/play/openings.c

build/tools/train: scripts/tools/train.c scripts/tools/tool.c $(LIB_SOURCES) \
		$(shell find engine -name '*.h')
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) -DSOS_TRAINING $(LDFLAGS) $(filter %.c,$^) -lm -o $@

train: build/tools/train
	$< > build/ordering.c
	cp build/ordering.c engine/search/exact/ordering.c

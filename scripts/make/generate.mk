# Checks and remakes what scripts/generate/ writes and the repository keeps.

.PHONY: perfect book train fit solved-boards puzzles generate-puzzles images

OPENINGS := $(filter %/openings.c,$(LIB_SOURCES))
ORDERING := $(filter %/ordering.c,$(LIB_SOURCES))
SHARES := $(filter %/shares.c,$(LIB_SOURCES))
COLLECTION := $(shell find web -name collection.js)

build/tools/perfect: build/native/scripts/generate/perfect.o $(TOOL_SUPPORT) build/libsos.a
	$(LINK_NATIVE)

perfect: build/tools/perfect
	$< check

# The book is made by an engine that has none.
build/tools/write-book: $(TOOL_SUPPORT) $(patsubst %.c,build/native/%.o,scripts/generate/perfect.c \
		scripts/generate/no_openings.c $(filter-out $(OPENINGS),$(LIB_SOURCES)))
	$(LINK_NATIVE)

book: build/tools/write-book | setup-lint
	$< book > build/openings.c
	clang-format build/openings.c > $(OPENINGS)

build/tools/train: NATIVE_FLAGS += -DSOS_TRAINING
build/tools/train: scripts/generate/train.c scripts/bench/tool.c $(LIB_SOURCES) \
		$(shell find engine -name '*.h')
	$(LINK_NATIVE)

train: build/tools/train
	$< > build/ordering.c
	cp build/ordering.c $(ORDERING)

build/tools/fit: build/native/scripts/generate/fit.o $(TOOL_SUPPORT) build/libsos.a
	$(LINK_NATIVE)

fit: build/tools/fit | setup-lint
	$< > build/shares.c
	clang-format build/shares.c > $(SHARES)

solved-boards: build/sos
	@scripts/generate/solved-boards.sh

build/tools/puzzles: $(patsubst %.c,build/native/%.o,$(call c_sources,scripts/generate/puzzles)) \
		build/libsos.a
	$(LINK_NATIVE)

build/collection.js: build/tools/puzzles
	$< >$@

generate-puzzles: build/collection.js
	cp $< $(COLLECTION)

# Proves every puzzle, and that the generator still makes the same ones.
puzzles: build/package/sos-board.js build/collection.js
	PUZZLES=all node --test --test-reporter=spec tests/web/learn/proofs.test.js
	cmp build/collection.js $(COLLECTION)

images: site | setup-chromium
	node scripts/generate/images.js

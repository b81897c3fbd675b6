# Checks and remakes what scripts/generate/ writes and the repository keeps.

.PHONY: perfect perfect-5x5 book proved-book ratings train fit solved-boards
.PHONY: puzzles generate-puzzles images

OPENINGS := $(filter %/openings.c,$(LIB_SOURCES))
ORDERING := $(filter %/general_order.c,$(LIB_SOURCES))
SHARES := $(filter %/shares.c,$(LIB_SOURCES))
PUZZLE_FOLDER := web/page/learn/exercises/puzzles

BOOK_SUPPORT := build/native/scripts/generate/opening.o $(TOOL_SUPPORT)

build/tools/perfect: build/native/scripts/generate/perfect.o $(BOOK_SUPPORT) build/libsos.a
	$(LINK_NATIVE)

# A walk is a board, a mode and a seat. The two on 5x5 general take far longer than all the rest.
SIZES := 3x1 4x1 5x1 3x2 4x2 5x2 3x3 4x3 5x3 4x4 5x4 5x5
WALKS := $(foreach size,$(SIZES),$(addprefix $(size)-,simple-1 simple-2 general-1 general-2))
LONG_WALKS := 5x5-general-1 5x5-general-2
WALK_ARGUMENTS = "$(wordlist 1,2,$(subst -, ,$*))" $(lastword $(subst -, ,$*))

# The work of a proof varies with the seed, so `make perfect SEED=7` is another check.
perfect: $(addprefix check-walk-,$(filter-out $(LONG_WALKS),$(WALKS)))
perfect-5x5: $(addprefix check-walk-,$(LONG_WALKS))

check-walk-%: build/tools/perfect
	@$< check $(WALK_ARGUMENTS) $(if $(SEED),--seed $(SEED))

# The book is made by an engine that has none.
build/tools/write-book: $(BOOK_SUPPORT) $(patsubst %.c,build/native/%.o,scripts/generate/perfect.c \
		scripts/generate/no_openings.c $(filter-out $(OPENINGS),$(LIB_SOURCES)))
	$(LINK_NATIVE)

build/book/%: build/tools/write-book
	@mkdir -p $(@D)
	@$< book $(WALK_ARGUMENTS) > $@

# Writes the openings that the prerequisites list as a C file, whose array has the file's name.
WRITE_BOOK = { echo '/* Written by `make $@`. */'; echo '\#include "search/play/book.h"'; echo; \
	echo '/* clang-format off */'; echo 'const Opening sos_$(1)[] = {'; \
	cat $^; echo '    {0},'; echo '};'; } > $(dir $(OPENINGS))$(1).c

book: $(addprefix build/book/,$(WALKS))
	$(call WRITE_BOOK,openings)

build/tools/proved-book: build/native/scripts/generate/proved_book.o $(BOOK_SUPPORT) build/libsos.a
	$(LINK_NATIVE)

build/book/proved: docs/proofs/6x6-simple.proof build/tools/proved-book
	@mkdir -p $(@D)
	build/tools/proved-book < $< > $@

proved-book: build/book/proved
	$(call WRITE_BOOK,proved_openings)

# Each strength meets the two below it, in more games where they are quick. No clock is read, so
# the same engine always gives the same ratings.
RATED_MATCHES := $(addprefix build/ratings/, \
	$(addsuffix -2000,2-1 3-1 3-2 4-2 4-3 5-3 5-4 6-4 6-5) \
	$(addsuffix -400,7-5 7-6 8-6 8-7 9-7 9-8) \
	$(addsuffix -120,10-8 10-9 11-9 11-10 12-10 12-11))

# The name is the two strengths and the number of games. The two together are the seed.
build/ratings/%: build/sos
	@mkdir -p $(@D)
	@set -- $(subst -, ,$*); $< match $$1 $$2 --games $$3 --seed $$1$$2 > $@

ratings: $(RATED_MATCHES)
	@cat $^
	node scripts/generate/ratings.js $^ > build/ratings.c
	cp build/ratings.c engine/search/ratings.c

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

build/weekdays.js: build/tools/puzzles
	$< daily >$@

generate-puzzles: build/collection.js build/weekdays.js
	cp $^ $(PUZZLE_FOLDER)

# Proves every puzzle, and that the generator still makes the same ones.
puzzles: build/package/sos-board.js build/collection.js build/weekdays.js
	PUZZLES=all node --test --test-reporter=spec tests/web/learn/proofs.test.js
	cmp build/collection.js $(PUZZLE_FOLDER)/collection.js
	cmp build/weekdays.js $(PUZZLE_FOLDER)/weekdays.js

images: site | setup-chromium
	node scripts/generate/images.js

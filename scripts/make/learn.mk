# The puzzles, and the benchmark of the review.

.PHONY: puzzles generate-puzzles bench-review

COLLECTION := web/page/learn/exercises/collection.js

build/generate-puzzles: $(patsubst %.c,build/native/%.o,$(wildcard scripts/puzzles/*.c)) \
		build/libsos.a
	$(CC) $(NATIVE_FLAGS) $(LDFLAGS) $^ -o $@

build/collection.js: build/generate-puzzles
	$< >$@

generate-puzzles: build/collection.js
	cp $< $(COLLECTION)

# Proves every puzzle, and that the generator still makes the same ones.
puzzles: build/package/sos-board.js build/collection.js
	PUZZLES=all node --test --test-reporter=spec tests/web/learn/proofs.test.js
	cmp build/collection.js $(COLLECTION)

bench-review: site | setup-chromium
	node tests/web/learn/bench-review.js

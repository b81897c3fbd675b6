# Benchmarks, from scripts/bench/. Of these, CI runs only `bench-check`.

.PHONY: bench bench-check bench-server bench-stages bench-tricks
.PHONY: bench-browser bench-store bench-live bench-tournament bench-review

TOOL_SUPPORT := build/native/scripts/bench/tool.o

build/tools/bench: build/native/scripts/bench/solver.o $(TOOL_SUPPORT) build/libsos.a
	$(LINK_NATIVE)

bench bench-check: build/tools/bench wasm
	node scripts/bench/solver.js $(if $(filter bench-check,$@),--check)

build/tools/duel: $(addprefix build/native/scripts/bench/,duel.o tricks.o) $(TOOL_SUPPORT) \
		build/libsos.a
	$(LINK_NATIVE)

# Each stage is switched off in turn. No clock is read, so the same engine gives the same scores.
bench-stages: build/tools/duel
	@for stage in lookahead stakes solver swindle; do \
		$< 6x6 12 no-$$stage --nodes 10000 --opening 2; done
	@for stage in lookahead solver; do $< 8x8 12 no-$$stage --nodes 5000 --opening 2; done
	@$< 10x10 12 no-fight --nodes 5000 --opening 2
	@for player in 12 no-copy; do $< 6x6 $$player no-break --nodes 10000 --seat 2; done
	@for player in 12 no-break no-stakes; do $< 6x6 $$player copier --nodes 10000 --seat 1; done
	@for player in 12 no-break; do $< 8x8 $$player copier --nodes 5000 --seat 1; done
	@for player in 12 no-lookahead; do $< 6x6 $$player careful --nodes 5000; done
	@for player in 12 no-swindle; do $< 5x5 $$player careful --nodes 10000 --opening 6; done
	@$< "8x8 simple" 12 no-mirror --nodes 1000
	@$< "6x6 players=3" 12 no-playouts --nodes 2000 --games 402

bench-tricks: build/tools/duel
	@for side in 5 6 7 8 9 10; do for rule in general per-line simple; do \
		$< "$${side}x$$side $$rule" 12 tricks --ms 100 --games 36; done; done
	@for strength in 9 10 11; do for trick in copier stubborn-copier careful; do \
		$< 6x6 $$strength $$trick --seat 1 --games 100; done; done
	@$< 6x6 12 12 --nodes 20000 --games 40 --replays 6

# `make bench-server LOAD="800 300"` is 800 games for 300 seconds.
bench-server: site
	@node scripts/bench/server/index.js $(LOAD)

# `make bench-browser ONLY=tap` runs one group: start, tap or draw. BASELINE names the folder of
# another build's site, to measure beside this one.
bench-browser: site | setup-chromium
	@node scripts/bench/browser/element.js $(ONLY)

bench-store: site | setup-chromium
	@node scripts/bench/browser/store.js

bench-live: site | setup-chromium
	@node scripts/bench/browser/live.js

bench-tournament: site | setup-chromium
	@node scripts/bench/browser/tournament.js

bench-review: site | setup-chromium
	@node scripts/bench/browser/review.js

# Benchmarks, from scripts/bench/. Of these, CI runs only `bench-check`.

.PHONY: bench bench-check bench-server
.PHONY: bench-browser bench-store bench-live bench-tournament bench-review

TOOL_SUPPORT := build/native/scripts/bench/tool.o

build/tools/bench: build/native/scripts/bench/solver.o $(TOOL_SUPPORT) build/libsos.a
	$(LINK_NATIVE)

bench bench-check: build/tools/bench wasm
	node scripts/bench/solver.js $(if $(filter bench-check,$@),--check)

build/tools/duel: $(addprefix build/native/scripts/bench/,duel.o tricks.o) $(TOOL_SUPPORT) \
		build/libsos.a
	$(LINK_NATIVE)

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

# Benchmarks and soaks, from scripts/bench/. Of these, CI runs only `bench-check`.

.PHONY: tools bench bench-check bench-replay bench-broker ladder soak-native
.PHONY: bench-browser bench-recent bench-live bench-review

TOOL_SUPPORT := build/native/scripts/bench/tool.o
SOAK_GAMES ?= 100000

tools: $(addprefix build/tools/,bench ladder match perfect)

build/tools/bench: build/native/scripts/bench/solver.o $(TOOL_SUPPORT) build/libsos.a
	$(LINK_NATIVE)

build/tools/match: $(addprefix build/native/scripts/bench/,match.o program.o tricks.o) \
		$(TOOL_SUPPORT) build/libsos.a
	$(LINK_NATIVE)

build/tools/ladder: $(addprefix build/native/scripts/bench/,ladder.o people.o) $(TOOL_SUPPORT) \
		build/libsos.a
	$(LINK_NATIVE) -pthread

build/tools/soak build/tools/replay: build/tools/%: build/native/scripts/bench/%.o \
		build/native/tests/engine/support/model.o build/native/engine/cli/system.o build/libsos.a
	$(LINK_NATIVE)

bench bench-check: build/tools/bench wasm
	node scripts/bench/solver.js $(if $(filter bench-check,$@),--check)

bench-replay: build/tools/replay
	$<

# `make bench-broker LOAD="800 300"` is 800 games for 300 seconds.
bench-broker: | setup-web
	@node scripts/bench/broker.js $(LOAD)

ladder: build/tools/ladder
	$<

soak-native: build/tools/soak
	$< $(SOAK_GAMES)

# `make bench-browser ONLY=tap` runs one group: start, tap or draw. BASELINE names the folder of
# another build's site, to measure beside this one.
bench-browser: site | setup-chromium
	@node scripts/bench/browser/element.js $(ONLY)

bench-recent: site | setup-chromium
	@node scripts/bench/browser/recent.js

bench-live: site | setup-chromium
	@node scripts/bench/browser/live.js

bench-review: site | setup-chromium
	@node scripts/bench/browser/review.js

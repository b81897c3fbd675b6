# The tests in Node and in browsers, several files at a time.

.PHONY: test-inputs test-node test-web test-web-slow test-browsers

# `make test-web TESTS=tests/web/engine` runs one folder, or one file, slow or not.
TESTS ?= tests/web
WEB_TESTS = $(sort $(shell find $(TESTS) -name '*.test.js'))
SLOW_WEB_TESTS = $(filter-out $(TESTS),$(filter %.slow.test.js,$(WEB_TESTS)))
QUICK_WEB_TESTS = $(filter-out $(SLOW_WEB_TESTS),$(WEB_TESTS))
NODE_TEST := node --test --test-reporter=spec --test-concurrency=$(JOBS)

build/native/native_states: $(addprefix build/native/,tests/web/engine/native_states.o \
		engine/wasm/game.o engine/wasm/exchange.o) build/libsos.a
	$(LINK_NATIVE)

test-inputs: $(MANIFEST) site wasm native build/native/native_states build/tools/prove \
	| setup-parallel

test-node: test-inputs
	@files=$$(node scripts/check/node-tests.js $(QUICK_WEB_TESTS)) && $(NODE_TEST) $${files:?}

test-web: test-inputs | setup-chromium
	@$(NODE_TEST) $(QUICK_WEB_TESTS)

test-web-slow: test-inputs dist | setup-chromium setup-servers
	@$(NODE_TEST) $(SLOW_WEB_TESTS)

test-browsers: site | setup-browsers
	@$(NODE_TEST) $(wildcard tests/web/browsers/all-*.js)

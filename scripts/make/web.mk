# The npm package, the site, and their tests and linters.

BIN := node_modules/.bin
ELEMENT_SOURCES := $(shell find web/engine web/common web/board -type f)
BUNDLES := build/package/sos-board.js
TYPES := build/package/types/board/index.d.ts

# `make test-web TESTS=tests/web/engine` runs one folder, or one file.
TESTS ?= tests/web
TEST_FILES = $(sort $(shell find $(TESTS) -name '*.test.js'))

.PHONY: package site size test-inputs test-web test-browsers lint-js lint-imports

# npm runs this target when it installs from git, which must never change the system.
package: SETUP += --no-install
package: $(BUNDLES) $(TYPES)

$(BUNDLES): build/wasm/embedded.js $(ELEMENT_SOURCES) scripts/build/package.js scripts/build/bundle.js
	node scripts/build/package.js

$(TYPES): $(ELEMENT_SOURCES) scripts/tsconfig.json scripts/build/tsconfig.package.json | setup-web
	rm -rf build/package/types
	$(BIN)/tsc -p scripts/build/tsconfig.package.json
	find web/board -name '*.d.ts' -exec cp {} $(@D) \;

site: $(BUNDLES)
	node scripts/build/site.js

size: $(BUNDLES)
	@node scripts/check/size.js

build/native/native_states: $(addprefix build/native/,tests/web/engine/native_states.o \
		engine/wasm/game.o engine/wasm/exchange.o) build/libsos.a
	$(LINK_NATIVE)

test-inputs: native build/native/native_states site $(TYPES)

test-web: test-inputs | setup-chromium
	node --test --test-reporter=spec $(TEST_FILES)

test-browsers: site | setup-browsers
	node --test --test-reporter=spec tests/web/browsers/all-browsers.js

lint-js: | setup-web
	$(BIN)/biome check --error-on-warnings .
	$(BIN)/tsc -p scripts/tsconfig.json

lint-imports: | setup-web
	node scripts/check/imports.js

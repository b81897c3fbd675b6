# The npm package, the site, and their linters.

BIN := node_modules/.bin
ELEMENT_SOURCES := $(shell find web/engine web/common web/board web/puzzle -type f)
BUNDLES := build/package/sos-board.js
TYPES := build/package/types/board/index.d.ts
MANIFEST := build/package/custom-elements.json

.PHONY: package site dist size lint-js lint-imports lint-browsers

# npm runs this target when it installs from git, which must never change the system.
package: SETUP += --no-install
package: $(BUNDLES) $(TYPES) $(MANIFEST)

$(BUNDLES): build/wasm/embedded.js $(ELEMENT_SOURCES) $(wildcard scripts/build/*.js)
	node scripts/build/package.js

$(TYPES): $(ELEMENT_SOURCES) scripts/tsconfig.json scripts/build/tsconfig.package.json | setup-web
	rm -rf build/package/types
	$(BIN)/tsc -p scripts/build/tsconfig.package.json
	find web/board -name '*.d.ts' -exec cp {} $(@D) \;
	cp web/puzzle/*.d.ts build/package/types/puzzle

$(MANIFEST): $(ELEMENT_SOURCES) scripts/build/manifest.config.js | setup-web
	$(BIN)/cem analyze --quiet --config scripts/build/manifest.config.js

site: $(BUNDLES)
	node scripts/build/site.js build/site '$(URL)' '$(BROKER)'

# The archive's site names no address, since its server does that.
DIST := build/dist
dist: $(BUNDLES) $(TYPES) $(MANIFEST)
	rm -rf $(DIST)/sos-site $(DIST)/sos-board-*.tgz
	node scripts/build/site.js $(DIST)/sos-site/site
	node scripts/build/compress.js $(DIST)/sos-site/site
	node scripts/build/server.js $(DIST)/sos-site
	tar -czf $(DIST)/sos-site.tar.gz -C $(DIST) sos-site
	npm pack --ignore-scripts --loglevel=warn --pack-destination $(DIST)

size: $(BUNDLES)
	@node scripts/check/size.js

lint-js: | setup-web
	$(BIN)/biome check --error-on-warnings .
	$(BIN)/tsc -p scripts/tsconfig.json

lint-imports: | setup-web
	node scripts/check/imports.js

lint-browsers: | setup-web
	node scripts/check/browsers/index.js

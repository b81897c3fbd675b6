# `make help` lists the main targets. Most of the rules are in scripts/make/.

.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-print-directory

PORT ?= 8000
# Only make's command line may change this, since some shells put a HOST in the environment.
HOST := 127.0.0.1
# The same goes for these, which some hosts' build machines set.
URL :=
DATA := build/data
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
SETUP := scripts/setup.sh

# Each may use the names of those before it.
include $(patsubst %,scripts/make/%.mk,native install native-tests fuzz lint-c wasm web web-tests \
	bench generate prove)

.PHONY: help run test test-slow lint format clean FORCE

help:
	@echo "make run            build the game and serve it on 127.0.0.1 (PORT=$(PORT))"
	@echo "                    HOST=0.0.0.0 serves it, and live games, to the local network"
	@echo "make test           the tests: native, WebAssembly under Node, and Chromium"
	@echo "make test-slow      whole-system tests: installs, updates, every language"
	@echo "make test-native    the engine's tests alone"
	@echo "make test-node      the JavaScript tests that need no browser"
	@echo "make test-browsers  a whole game in Chromium, Firefox and WebKit"
	@echo "make lint           formatters in check mode, linters and the type checker"
	@echo "make format         apply the formatters"
	@echo "make native         build/sos and build/libsos.a"
	@echo "make install        sos, sos.h, the libraries and sos.pc (PREFIX=$(PREFIX))"
	@echo "make package        build/package/, the files of the npm package"
	@echo "make site           build/site/, the static site (URL=https://..., BROKER=wss://...)"
	@echo "make dist           build/dist/, the site with its server, and the npm tarball"
	@echo "make bench          the benchmark"
	@echo "make prove          a long solve, as jobs (RECORD=..., JOURNAL=FILE)"
	@echo "make check-proof    check its proof (PROOF=FILE, SHARE=$(SHARE))"
	@echo "make fuzz           fuzz records, links, the protocol and live messages"
	@echo "make clean          remove build/"
	@echo "docs/engineers/development.md lists the rest."

run: site
	@node scripts/build/compress.js build/site
	@NODE_ENV=development PORT='$(PORT)' HOST='$(HOST)' DATA='$(DATA)' URL='$(URL)' \
		node scripts/serve/index.js build/site

test:
	@$(SETUP) native web chromium parallel
	@$(MAKE) -j$(JOBS) test-inputs
	@$(MAKE) -j$(JOBS) test-web test-native

test-slow:
	@$(SETUP) native web chromium servers
	@$(MAKE) -j$(JOBS) test-web-slow test-native-slow

lint:
	@$(SETUP) native web lint
	@$(MAKE) -j$(JOBS) lint-js lint-imports lint-browsers lint-c

format: | setup-web setup-lint
	$(BIN)/biome check --write .
	@$(MAKE) format-c

clean:
	rm -rf build

# As an order-only prerequisite, `setup-web` makes sure of that group of tools.
setup-%: FORCE
	@$(SETUP) $*

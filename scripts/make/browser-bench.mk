# Measurements of the element in Chromium. They are not part of CI.

.PHONY: bench-browser soak-browser

# `make bench-browser ONLY=tap` runs one group: start, tap, draw, think or cancel.
bench-browser: site | setup-chromium
	@node tests/web/board/benchmark.js $(ONLY)

soak-browser: site | setup-chromium
	@node tests/web/board/soak.js

# Long solves and their proofs: docs/engineers/proofs.md.

.PHONY: prove check-proof

BUDGET := 30000000
TABLE := 1000
SHARE := 100
SOLVER := build/sos

build/tools/prove: $(patsubst %.c,build/native/%.o,$(call c_sources,scripts/prove/driver)) \
		$(TOOL_SUPPORT) build/libsos.a
	$(LINK_NATIVE)

prove check-proof: export JOBS := $(JOBS)
prove check-proof: export TABLE := $(TABLE)
prove check-proof: export SOLVER := $(SOLVER)

prove: build/tools/prove build/sos | setup-parallel
	@BUDGET='$(BUDGET)' scripts/prove/prove.sh

check-proof: build/sos | setup-parallel setup-node
	@node scripts/prove/checker/index.js "$$PROOF" '$(SHARE)'

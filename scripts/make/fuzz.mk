# Fuzzing, with libFuzzer. An input that fails is saved as build/fuzz/NAME-crash-*.

.PHONY: fuzz fuzz-quick

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZERS := record protocol
FUZZ_FLAGS = $(C_BASE) $(CPU_FLAGS) -g -O1 $(SANITIZERS)

# $(call run_fuzzer,CORPUS,OPTIONS) prints the fuzzer's last line, or its report of a failure.
define run_fuzzer
@bash tests/fuzz/seed.sh $* $(1)
$< -dict=tests/fuzz/words.dict -artifact_prefix=$<- -timeout=20 $(2) $(1) 2>$(1).log \
	|| { tail -n 80 $(1).log; exit 1; }
@echo "Fuzzed the $*: $$(tail -n 1 $(1).log)"
endef

# The search's branches would drown those of the readers, so they do not guide the fuzzer.
build/fuzz/%.o: %.c | setup-fuzz
	@mkdir -p $(@D)
	$(FUZZ_CC) $(FUZZ_FLAGS) $(if $(filter engine/search/%,$<),,-fsanitize=fuzzer-no-link) \
		-MMD -MP -c $< -o $@

$(FUZZERS:%=build/fuzz/%): build/fuzz/%: build/fuzz/tests/fuzz/%.o \
		$(patsubst %.c,build/fuzz/%.o,tests/fuzz/checks.c $(PROTOCOL_SOURCES) $(LIB_SOURCES))
	$(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer $^ -o $@

.PHONY: $(FUZZERS:%=fuzz-%) $(FUZZERS:%=fuzz-quick-%)
fuzz: $(FUZZERS:%=fuzz-%) fuzz-live
fuzz-quick:
	@$(SETUP) fuzz web
	@$(MAKE) -j$(JOBS) $(FUZZERS:%=fuzz-quick-%) fuzz-quick-live

$(FUZZERS:%=fuzz-%): fuzz-%: build/fuzz/%
	$(call run_fuzzer,$<-corpus,-max_total_time=$(FUZZ_SECONDS) -max_len=70000)

# Compared values include addresses, which would make a seeded round differ from run to run.
fuzz-quick-record: FUZZ_RUNS := 50000
fuzz-quick-protocol: FUZZ_RUNS := 3000
$(FUZZERS:%=fuzz-quick-%): fuzz-quick-%: build/fuzz/%
	@rm -rf $<-quick
	$(call run_fuzzer,$<-quick,-seed=1 -use_cmp=0 -reload=0 -runs=$(FUZZ_RUNS))

# This one is fast-check's, and prints the seed and the input that failed.
.PHONY: fuzz-live fuzz-quick-live
fuzz-live: wasm
	node tests/fuzz/live.js --seconds=$(FUZZ_SECONDS)

fuzz-quick-live: wasm
	node tests/fuzz/live.js --runs=300 --seed=1

-include $(shell find build/fuzz -name '*.d' 2>/dev/null)

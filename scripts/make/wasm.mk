# The engine as WebAssembly, and the module that carries it into JavaScript.

EMCC ?= emcc

WASM_SOURCES := $(LIB_SOURCES) $(call c_sources,engine/wasm)
WASM_OBJECTS := $(WASM_SOURCES:%.c=build/wasm/%.o)
# The protocol is linked into a module of its own for scripts/engine.js: players do not need it.
NODE_OBJECTS := $(patsubst %.c,build/wasm/%.o,$(LIB_SOURCES) $(call c_sources,engine/protocol))
HOST_IMPORTS := -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
WASM_FEATURES := -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint

# -flto is not given to the linker, which optimises across our files anyway. It would only call for
# a second build of Emscripten's own libraries, which takes minutes.
WASM_CFLAGS := $(C_BASE) $(WERROR) -DNDEBUG -MMD -MP -flto $(WASM_FEATURES)

# Players download every byte, so only the search's inner loops are compiled for speed. Doing so
# for the rest adds 4 KB and gains nothing.
WASM_SEARCH := build/wasm/engine/search
WASM_OPTIMISE := -Oz
$(addprefix $(WASM_SEARCH)/,core/table.o estimate/%.o control/%.o play/greedy.o): \
	WASM_OPTIMISE := -Os
$(addprefix $(WASM_SEARCH)/,core/position.o exact/general/%.o exact/simple/simple_%.o): \
	WASM_OPTIMISE := -O2

# A page has two instances. The one that holds games stays small, so 60 MiB for the one that
# searches keeps the pair under 64 MB. TOTAL_STACK is the name that Emscripten 3.1.6 and 4 share.
WASM_LDFLAGS := -O3 $(WASM_FEATURES) --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc \
	-sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB -sMAXIMUM_MEMORY=60MB -sTOTAL_STACK=512KB

.PHONY: wasm
wasm: build/wasm/embedded.js build/wasm/protocol.wasm

build/wasm/%.o: %.c scripts/make/wasm.mk | setup-web
	@mkdir -p $(@D)
	@echo "emcc $<"
	@$(EMCC) $(WASM_CFLAGS) $(WASM_OPTIMISE) -c $< -o $@

build/wasm/sos.wasm: $(WASM_OBJECTS)
build/wasm/protocol.wasm: $(NODE_OBJECTS)
build/wasm/protocol.wasm: WASM_LDFLAGS += $(HOST_IMPORTS)
build/wasm/sos.wasm build/wasm/protocol.wasm:
	@echo "emcc -o $@"
	@$(EMCC) $(WASM_LDFLAGS) $^ -o $@

build/wasm/embedded.js: build/wasm/sos.wasm $(shell find web/engine -name '*.js') \
		scripts/build/embedded.js scripts/build/bundle.js | setup-web
	node scripts/build/embedded.js $< $@

-include $(WASM_OBJECTS:.o=.d) $(NODE_OBJECTS:.o=.d)

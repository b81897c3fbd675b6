# The shared library, and installing the native build.

.PHONY: install uninstall

PREFIX ?= /usr/local
# A "~" that the shell left alone, as it does after "=" on some command lines.
INSTALL_PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
INSTALL_ROOT := $(DESTDIR)$(INSTALL_PREFIX)
VERSION := $(shell sed -n 's/.*SOS_VERSION "\(.*\)"/\1/p' engine/sos.h)
MAJOR := $(firstword $(subst ., ,$(VERSION)))

ifeq ($(shell uname),Darwin)
SHARED := libsos.$(MAJOR).dylib
SHARED_LINK := libsos.dylib
SHARED_FLAGS := -dynamiclib -install_name @rpath/$(SHARED)
else
SHARED := libsos.so.$(MAJOR)
SHARED_LINK := libsos.so
SHARED_FLAGS := -shared -Wl,-soname,$(SHARED)
endif

native: build/$(SHARED)

build/$(SHARED): $(LIB_SOURCES:%.c=build/native/%.o)
	$(CC) $(NATIVE_FLAGS) $(SHARED_FLAGS) $(LDFLAGS) $^ -o $@

install: native
	install -d "$(INSTALL_ROOT)/bin" "$(INSTALL_ROOT)/include" "$(INSTALL_ROOT)/lib/pkgconfig"
	install -m 755 build/sos "$(INSTALL_ROOT)/bin"
	install -m 644 engine/sos.h "$(INSTALL_ROOT)/include"
	install -m 644 build/libsos.a "$(INSTALL_ROOT)/lib"
	install -m 755 build/$(SHARED) "$(INSTALL_ROOT)/lib"
	ln -sf $(SHARED) "$(INSTALL_ROOT)/lib/$(SHARED_LINK)"
	{ echo "prefix=$(INSTALL_PREFIX)"; sed 's/@VERSION@/$(VERSION)/' engine/sos.pc.in; } \
		>"$(INSTALL_ROOT)/lib/pkgconfig/sos.pc"

uninstall:
	rm -f $(patsubst %,"$(INSTALL_ROOT)/%",bin/sos include/sos.h lib/libsos.a lib/$(SHARED) \
		lib/$(SHARED_LINK) lib/pkgconfig/sos.pc)

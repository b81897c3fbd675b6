# The shared library, and installing the native build.

.PHONY: install uninstall

PREFIX ?= /usr/local
# A "~" that the shell left alone, as it does after "=" on some command lines.
INSTALL_PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
INSTALL_ROOT := $(DESTDIR)$(INSTALL_PREFIX)
# A folder under the prefix, such as lib64, or a whole path.
LIBDIR ?= lib
GIVEN_LIBDIR := $(patsubst ~/%,$(HOME)/%,$(LIBDIR))
under = $(if $(filter /%,$(GIVEN_LIBDIR)),,$(1)/)$(GIVEN_LIBDIR)
INSTALL_LIB := $(DESTDIR)$(call under,$(INSTALL_PREFIX))
VERSION := $(shell sed -n 's/.*SOS_VERSION "\(.*\)"/\1/p' engine/sos.h)
MAJOR := $(firstword $(subst ., ,$(VERSION)))

ifeq ($(shell uname),Darwin)
SHARED := libsos.$(MAJOR).dylib
SHARED_LINK := libsos.dylib
SHARED_FLAGS := -dynamiclib -headerpad_max_install_names
# A program looks for the library at the path that is written in it.
NAME_SHARED = install_name_tool -id "$(call under,$(INSTALL_PREFIX))/$(SHARED)" "$(INSTALL_LIB)/$(SHARED)"
else
SHARED := libsos.so.$(MAJOR)
SHARED_LINK := libsos.so
SHARED_FLAGS := -shared -Wl,-soname,$(SHARED)
endif

native: build/$(SHARED)

build/$(SHARED): $(LIB_SOURCES:%.c=build/native/%.o)
	$(CC) $(NATIVE_FLAGS) $(SHARED_FLAGS) $(LDFLAGS) $^ -o $@

install: native
	install -d "$(INSTALL_ROOT)/bin" "$(INSTALL_ROOT)/include" "$(INSTALL_LIB)/pkgconfig"
	install -m 755 build/sos "$(INSTALL_ROOT)/bin"
	install -m 644 engine/sos.h "$(INSTALL_ROOT)/include"
	install -m 644 build/libsos.a "$(INSTALL_LIB)"
	install -m 755 build/$(SHARED) "$(INSTALL_LIB)"
	$(NAME_SHARED)
	ln -sf $(SHARED) "$(INSTALL_LIB)/$(SHARED_LINK)"
	{ echo "prefix=$(INSTALL_PREFIX)"; echo 'libdir=$(call under,$${prefix})'; \
		sed 's/@VERSION@/$(VERSION)/' engine/sos.pc.in; } \
		>"$(INSTALL_LIB)/pkgconfig/sos.pc"
	chmod 644 "$(INSTALL_LIB)/pkgconfig/sos.pc"

uninstall:
	rm -f $(patsubst %,"$(INSTALL_ROOT)/%",bin/sos include/sos.h) \
		$(patsubst %,"$(INSTALL_LIB)/%",libsos.a $(SHARED) $(SHARED_LINK) pkgconfig/sos.pc)

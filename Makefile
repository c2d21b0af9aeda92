# A thin front for CMake. `make demo` and `make test` also install what they need.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=

.PHONY: all configure demo test lint bench docs clean

all: configure
	@cmake --build $(BUILD) --parallel $(JOBS) -- --no-print-directory

configure:
	@cmake -S . -B $(BUILD) --log-level=WARNING -DCMAKE_INSTALL_PREFIX=$(PREFIX) $(CMAKE_FLAGS)

demo:
	@scripts/install-packages build
	@$(MAKE) --no-print-directory all
	@scripts/demo $(BUILD)/gridstep

test:
	@scripts/install-packages build test
	@$(MAKE) --no-print-directory all CMAKE_FLAGS='$(CMAKE_FLAGS) -DGRIDSTEP_TESTS=ON'
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure

lint:
	@scripts/install-packages build test lint
	@$(MAKE) --no-print-directory all CMAKE_FLAGS='$(CMAKE_FLAGS) -DGRIDSTEP_TESTS=ON'
	scripts/lint $(BUILD)

# make bench PEER='./mine {problem}' adds another solver to the table.
bench:
	@scripts/install-packages build bench
	@$(MAKE) --no-print-directory all
	python3 bench/bench.py $(BUILD)

docs: all
	scripts/make-docs $(BUILD)/gridstep docs

clean:
	rm -rf $(BUILD)

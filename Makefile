# `make run ARGS="--port 8080"` passes flags to `nightjar up`, and `make test ARGS=pipeline` picks tests by name.

export PATH := $(PATH):$(HOME)/.cargo/bin
TARGET := $(or $(CARGO_TARGET_DIR),target)
PYTHON_TOOLS := $(abspath $(TARGET))/python-tools
LINTERS := mypy==2.5.0 ruff==0.17.8

.PHONY: run build test lint bench

run: build
	@exec $(TARGET)/release/nightjar up $(ARGS)

build:
	@deploy/bootstrap.sh run
	cargo build --locked --workspace --release

# The models are fetched first, so that no test waits on a download.
test:
	@deploy/bootstrap.sh test
	cargo test --locked --workspace --no-run
	$(TARGET)/debug/nightjar models
	cargo test --locked --workspace --no-fail-fast -- $(ARGS)

lint:
	@deploy/bootstrap.sh lint
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	shellcheck .ci/run deploy/*.sh
	test -x $(PYTHON_TOOLS)/bin/mypy || { python3 -m venv $(PYTHON_TOOLS) && $(PYTHON_TOOLS)/bin/pip install -q $(LINTERS); }
	cd shared/models/scripts && export PATH=$(PYTHON_TOOLS)/bin:"$$PATH" && ruff check . && ruff format --check . && mypy
	npx --yes @biomejs/biome@2.6.11 lint --error-on-warnings api/dashboard/assets/live.js
	npx --yes --package typescript@5.9.3 tsc --noEmit --strict --allowJs --checkJs --target es2022 api/dashboard/assets/live.js

bench: build
	$(TARGET)/release/nightjar bench $(ARGS)

# `make run ARGS="--port 8080"` passes flags to `nightjar up`, and `make test ARGS=pipeline` picks tests by name.

export PATH := $(PATH):$(HOME)/.cargo/bin
TARGET := $(or $(CARGO_TARGET_DIR),target)
VENV := $(abspath $(TARGET))/clients
NODE_BIN := $(abspath tests/clients/node_modules/.bin)
OLDER_MEM0 := mem0ai==1.0.11
PAGE_SCRIPTS := api/src/dashboard/assets/live.js

# Tests and lints use the dependencies that `make build` compiled, and put their own programs in a folder apart.
CHECKED := CARGO_BUILD_BUILD_DIR=$(abspath $(TARGET)) CARGO_TARGET_DIR=$(abspath $(TARGET))/test
FLAGS := --locked --workspace --release --config .cargo/test.toml
CORES = $(shell getconf _NPROCESSORS_ONLN)
# 40 CPU-minutes in all, of which about 4 cannot be spread over the cores.
BUILD_MINUTES = $(shell echo $$((4 + 36 / $(CORES))))

.PHONY: run build clients client-code test lint lint-scripts fuzz soak bench dist check-deploy

run: build
	@exec $(TARGET)/release/nightjar up $(ARGS)

build:
	@test -e $(TARGET)/release/nightjar || echo "The first build takes about $(BUILD_MINUTES) minutes on this machine's $(CORES) cores." >&2
	@deploy/bootstrap.sh run
	cargo build --locked --workspace --release

# The Python and TypeScript clients that tests drive Nightjar with, and their linters. An install ends by keeping a copy
# of its list, and is done again only when the two differ.
clients:
	@deploy/bootstrap.sh clients
	@cmp -s tests/clients/requirements.txt $(VENV)/installed || { python3 -m venv $(VENV) \
		&& $(VENV)/bin/pip install -q -r tests/clients/requirements.txt \
		&& $(VENV)/bin/pip install -q --no-deps --upgrade --target $(VENV)/older $(OLDER_MEM0) \
		&& cp tests/clients/requirements.txt $(VENV)/installed; }
	@cd tests/clients && cmp -s package-lock.json node_modules/.installed \
		|| { npm ci && cp package-lock.json node_modules/.installed; }

# Rewrites the generated parts of the packages in clients/.
client-code: clients
	$(CHECKED) cargo test $(FLAGS) --no-run
	$(TARGET)/test/release/nightjar openapi | (cd clients && PATH="$(VENV)/bin:$(NODE_BIN):$$PATH" python -m generator)

# The models are fetched first, so that no test waits on a download.
test: clients
	@deploy/bootstrap.sh test
	$(CHECKED) cargo test $(FLAGS) --no-run
	$(TARGET)/test/release/nightjar models
	$(CHECKED) cargo test $(FLAGS) --no-fail-fast -- $(ARGS)

lint: lint-scripts
	@deploy/bootstrap.sh lint
	cargo fmt --all --check
	$(CHECKED) cargo clippy $(FLAGS) --all-targets -- -D warnings
	shellcheck .ci/run clients/tests/*.sh deploy/*.sh deploy/check/*.sh examples/*.sh tests/load/*.sh shared/models/scripts/*.sh

lint-scripts: export PATH := $(VENV)/bin:$(NODE_BIN):$(PATH)
lint-scripts: clients
	cd shared/models/scripts && ruff check . && ruff format --check . && mypy
	cd shared/transcript/cldr && ruff check . && ruff format --check . && mypy
	cd tests/clients && ruff check --config pyproject.toml . ../../examples \
		&& ruff format --config pyproject.toml --check . ../../examples && mypy
	cd tests/clients && biome ci --error-on-warnings --config-path=biome.json . ../../examples && tsc
	cd tests/clients && ruff check --config pyproject.toml ../load && ruff format --config pyproject.toml --check ../load \
		&& mypy ../load
	cd clients && ruff check . && ruff format --check . && mypy
	cd clients && biome ci --error-on-warnings . && tsc -p typescript --noEmit && tsc -p tests
	$(NODE_BIN)/biome lint --error-on-warnings $(PAGE_SCRIPTS)
	$(NODE_BIN)/tsc --noEmit --strict --allowJs --checkJs --target es2022 --module es2022 --moduleDetection force $(PAGE_SCRIPTS)

# Faults at random for MINUTES, and then a backlog of 50,000 jobs to its end. SEED chooses the faults.
soak:
	@deploy/bootstrap.sh test
	SOAK_SECONDS=$$((60 * $(or $(MINUTES),10))) SOAK_SEED=$(or $(SEED),$$(date +%s)) SOAK_DRAIN=50000 \
		$(CHECKED) cargo test $(FLAGS) --test integration -- --nocapture --test-threads 1 faults::soak faults::backlog

# Every phase of schemathesis, with a new seed each time. ARGS go to `schemathesis run`.
fuzz: clients
	FUZZ_ARGS="--max-time 420 $(ARGS)" \
		$(CHECKED) cargo test $(FLAGS) --test integration -- --nocapture reference::the_api_keeps_to_its_document

bench: build
	$(TARGET)/release/nightjar bench $(ARGS)

dist: build
	deploy/dist.sh $(TARGET)/release $(TARGET)/dist

check-deploy:
	@deploy/bootstrap.sh deploy
	deploy/check/run.sh $(TARGET)/deploy-tools

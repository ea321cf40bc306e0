PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := .venv/$(SCRIPTS)
BENCH_BIN := .venv-bench/$(SCRIPTS)
PIP_INSTALL := -m pip install --quiet --disable-pip-version-check
# With UV set to that program, installing takes a tenth of the time.
install = $(if $(UV),$(UV) pip install --quiet --python $(1)/python,$(1)/python $(PIP_INSTALL))

.PHONY: demo test check format train eval bench chaos whisper wheel test-model constraints

demo: .venv/.installed
	@$(BIN)/keepword demo --serve

test: .venv/.installed-dev
	$(BIN)/python -m pytest --numprocesses 3 --dist loadgroup

check: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

format: .venv/.installed-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

train: .venv/.installed-dev
	$(BIN)/python -m keepword.training

eval: .venv/.installed-dev
	$(BIN)/keepword eval check

bench: .venv/.installed-dev .venv-bench/.installed whisper
	$(BIN)/python -m benchmarks.scan --baseline-python $(BENCH_BIN)/python
	$(BIN)/python -m benchmarks.webhooks
	$(BIN)/python -m benchmarks.growth
	$(BIN)/python -m benchmarks.turns
	$(BIN)/python -m benchmarks.contacts
	$(BIN)/python -m benchmarks.pages
	$(BIN)/python -m benchmarks.calls .whisper
	$(BIN)/python -m benchmarks.limits
	$(BIN)/python -m benchmarks.soak
	$(BIN)/python -m benchmarks.scale

chaos: .venv/.installed-dev
	$(BIN)/python -m tests.chaos
	$(BIN)/python -m tests.flood

whisper: .whisper/model.bin

# Builds the wheel, and tries it with none of the extras, away from the source.
wheel:
	$(PYTHON) -m venv --clear .venv-wheel
	.venv-wheel/$(SCRIPTS)/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .
	$(call install,.venv-wheel/$(SCRIPTS)) -c constraints.txt dist/keepword-*.whl
	$(PYTHON) tests/installed.py .venv-wheel/$(SCRIPTS)/python

# Reception's guards against a real, and very bad, model. Its connections stay open until the process ends.
test-model: .venv/.installed-dev .venv-bench/.installed
	$(BENCH_BIN)/python $(PIP_INSTALL) "transformers[serving]" requests
	TRANSFORMERS_PROGRAM=$(BENCH_BIN)/transformers $(BIN)/python -m pytest tests/reception/test_real_model.py -s \
		-W ignore::ResourceWarning

# The conversion needs torch, which Keepword does not.
.whisper/model.bin:
	$(PYTHON) -m venv .venv-whisper
	.venv-whisper/$(SCRIPTS)/python $(PIP_INSTALL) --no-compile -c benchmarks/requirements.txt torch transformers ctranslate2
	.venv-whisper/$(SCRIPTS)/ct2-transformers-converter --model openai/whisper-base --output_dir $(@D) --force \
		--quantization int8 --copy_files tokenizer.json preprocessor_config.json

# Pins the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear .venv-pins
	.venv-pins/$(SCRIPTS)/python $(PIP_INSTALL) -e ".[dev]"
	.venv-pins/$(SCRIPTS)/python -m pip freeze --exclude-editable > constraints.txt

.venv/.installed: pyproject.toml constraints.txt
	@echo "Installing Keepword into .venv; the first time takes a minute or two."
	@$(PYTHON) -m venv .venv
	@$(call install,$(BIN)) -c constraints.txt -e .
	@$(BIN)/python -c "open('$@', 'w').close()"

.venv/.installed-dev: .venv/.installed
	$(call install,$(BIN)) -c constraints.txt -e ".[dev]"
	@$(BIN)/python -c "open('$@', 'w').close()"

# The baseline needs torch, which Keepword does not, so it gets an environment of its own.
.venv-bench/.installed: benchmarks/requirements.txt
	$(PYTHON) -m venv .venv-bench
	$(BENCH_BIN)/python $(PIP_INSTALL) -r benchmarks/requirements.txt
	@$(BENCH_BIN)/python -c "open('$@', 'w').close()"

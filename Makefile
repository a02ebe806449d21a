GOLANGCI_VERSION := v2.15.0
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
NETWORKIT_PYTHON ?= python3

VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
# The tag drops a Markdown library that the command would load on every start.
BUILD := CGO_ENABLED=0 go build -trimpath -tags urfave_cli_no_docs -ldflags '-s -w -X main.version=$(VERSION)'
# Go's WebAssembly has room for only a small environment.
NODE_EXEC = -exec 'env -i PATH=$(dir $(shell command -v node)):/usr/bin:/bin "$(shell go env GOROOT)/lib/wasm/go_js_wasm_exec"'
UNDER_NODE := GOOS=js GOARCH=wasm go
FUZZ := go test -run '^$$' -fuzztime 30s -fuzzminimizetime 20x -fuzz
# Installed by version, which keeps its 200 requirements out of go.mod.
GOLANGCI := $(shell go env GOPATH)/bin/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
PAGE := cmd/internal/site

.PHONY: help build test browser rules race purego wasm lint pin fuzz bench dist english clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  %-8s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Write bin/ladder
	$(BUILD) -o bin/ladder ./cmd/ladder

test: ## Run all the tests; those of the page only if chromium and npm are there
	go test ./...
	@if command -v node >/dev/null; then $(MAKE) rules; else echo "Left out: the game's rules, which need Node.js."; fi
	@if command -v chromium >/dev/null && command -v npm >/dev/null; then $(MAKE) browser; \
		else echo "Left out: the page's tests in a browser, which need chromium and npm."; fi

browser: build $(PAGE)/node_modules ## Test the page in headless Chromium; SCREENSHOTS=FOLDER keeps pictures
	cd $(PAGE) && LADDER="$(CURDIR)/bin/ladder" npm test

rules: build ## Test the game's rules and storage in Node.js, with no browser
	cd $(PAGE) && LADDER="$(CURDIR)/bin/ladder" node --test unit/*.test.js

$(PAGE)/node_modules: $(PAGE)/package-lock.json
	cd $(PAGE) && npm ci --no-audit --no-fund && touch node_modules

# By default each test program would wait a second as it ends.
race: export GORACE := atexit_sleep_ms=0
race: ## Run the concurrent tests under the race detector, which needs a C compiler
	go test -race -run 'Concurrent|Writer|Reader|Waiting|Cache|Identical|Batch|HugePattern|KeepsOrder' \
		./store ./index/... ./search ./search/internal/engine ./search/neighborhood ./search/survey ./cmd/ladder
	go test -race ./dictionaries/parallel ./cmd/internal/...

purego: ## Test the packages that have assembly without it, as every machine but amd64 runs them
	go test -tags purego ./index ./search/internal/...

wasm: ## Run the library as WebAssembly, which needs Node.js
	GOOS=wasip1 GOARCH=wasm go build ./index/... ./search/...
	test "$$($(UNDER_NODE) run $(NODE_EXEC) ./docs/examples/embedded)" = '[hit hot dot dog cog]'
	$(UNDER_NODE) test $(NODE_EXEC) ./index/builtin

lint: $(GOLANGCI) $(PAGE)/node_modules ## Run gofmt, go vet, golangci-lint, ESLint and tsc on all code
	@unformatted=$$(find . -name '*.go' -not -path '*/node_modules/*' | xargs gofmt -l) && test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	GOOS=windows go vet ./cmd/... ./store
	$(GOLANGCI) run ./...
	cd benchmarks/peers && go vet ./... && $(GOLANGCI) run ./...
	cd $(PAGE) && npm run --silent lint

$(GOLANGCI):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

pin: $(PAGE)/node_modules ## Record the examples, flags, routes and page of the commit RELEASE; needs chromium
	test -n "$(RELEASE)"
	rm -rf bin/release && mkdir -p bin/release && git archive $(RELEASE) | tar -x -C bin/release
	cd bin/release && go build -o . ./cmd/ladder
	go test ./cmd/ladder -run AsReleased -record $(CURDIR)/bin/release
	cd $(PAGE) && LADDER="$(CURDIR)/bin/release/ladder" RELEASE=$(RELEASE) node --test browser/record.js
	rm -r bin/release

fuzz: ## Run each fuzz target for half a minute
	$(FUZZ) FuzzRead ./dictionaries
	$(FUZZ) FuzzWordIsStable ./dictionaries/spelling
	$(FUZZ) FuzzDecoder ./index
	$(FUZZ) FuzzFile ./index
	$(FUZZ) FuzzForms ./index

bench: build ## Time ladder beside its peers and draw the plot; see docs/benchmarks.md
	cd benchmarks/peers && go run . -ladder "$(CURDIR)/bin/ladder" -networkit "$(NETWORKIT_PYTHON)" -plot "$(CURDIR)/docs/scaling.svg" -only "$(ONLY)"

dist: ## Write archives for Linux, macOS and Windows to dist/; needs tar and zip
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=ladder-$(VERSION)-$$os-$$arch; \
		mkdir -p dist/$$name; \
		GOOS=$$os GOARCH=$$arch $(BUILD) -o dist/$$name/ ./cmd/ladder; \
		cp -R README.md docs dictionaries/english/NOTICE dist/$$name; \
		mkdir dist/$$name/licenses; \
		cp "$$(go env GOROOT)/LICENSE" dist/$$name/licenses/go.txt; \
		GOOS=$$os go list -tags urfave_cli_no_docs -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/ladder | sort -u | \
			while read -r module folder; do cat "$$folder"/LICENSE* > dist/$$name/licenses/$$(echo $$module | tr / -).txt; done; \
		if [ $$os = windows ]; then (cd dist && zip -qr $$name.zip $$name); else tar -C dist -czf dist/$$name.tar.gz $$name; fi; \
		rm -r dist/$$name; \
	done

english: ## Regenerate the built-in English; needs Debian's scowl
	go generate ./dictionaries/english

clean: ## Remove bin/ and dist/
	rm -rf bin dist

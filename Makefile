# Nave needs only Go and make. `make help` lists the targets.

# PKGS narrows test and lint, as in `make lint PKGS=./pkg/hub/...`.
PKGS ?= ./...
# Most packages start API servers of their own, so few are tested at once.
TESTFLAGS ?= -p 2 -timeout 30m
FUZZTIME ?= 15s
# The commit of the last release, whose agents test-versions builds unless NAVE_PREVIOUS names a folder that has them.
LAST_RELEASE := 11338b5
NAVE_PREVIOUS ?= $(CURDIR)/bin/$(LAST_RELEASE)
# Nave loads no Go plugins. Without kustomize's support for them, programs are smaller and link twice as fast.
TAGS := kustomize_disable_go_plugin_support

CONTROLLER_GEN := go tool -modfile=tools/go.mod controller-gen
GOLANGCI_LINT := go tool -modfile=tools/lint/go.mod golangci-lint

.PHONY: help build test test-registry test-browser test-monitoring test-versions lint generate programs demo chaos chaos-race fuzz bench dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-16s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

build: ## Build the commands into bin/
	go build -buildvcs=auto -tags $(TAGS) -o bin/ ./cmd/...

test: programs ## Run every test that needs only Go, on real API servers
	go test $(TESTFLAGS) -tags $(TAGS) $(PKGS)

test-registry: programs ## Run those and the tests of registries, SSH, signatures and SOPS; needs their programs on PATH
	go test $(TESTFLAGS) -tags $(TAGS),registry $(PKGS)

test-browser: programs ## Test the web page; needs chromium and npm on PATH
	cd pkg/cli/internal/dashboard && npm ci --no-audit --no-fund && npm run check
	go test $(TESTFLAGS) -tags $(TAGS),browser ./pkg/cli/internal/dashboard/...

test-monitoring: programs ## Test alerts and dashboards; needs prometheus and promtool on PATH
	go test $(TESTFLAGS) -tags $(TAGS),monitoring ./test/monitoring/...

test-versions: programs $(NAVE_PREVIOUS)/hub-agent ## Test with the last release's agents, and with OCM's if NAVE_OCM_WORK names it
	NAVE_PREVIOUS="$(abspath $(NAVE_PREVIOUS))" go test $(TESTFLAGS) -tags $(TAGS),versions $(if $(NAVE_OCM_WORK),,-skip /OCM) ./test/versions

$(CURDIR)/bin/$(LAST_RELEASE)/hub-agent:
	source=$$(mktemp -d) && trap 'rm -rf "$$source"' EXIT && git archive -o "$$source/all.tar" $(LAST_RELEASE) && \
		tar -xf "$$source/all.tar" -C "$$source" && go -C "$$source" build -o "$(@D)/" ./cmd/hub-agent ./cmd/member-agent

lint: ## Run the linters
	$(GOLANGCI_LINT) run $(PKGS)

generate: ## Regenerate deep-copy code, the charts' CRDs and docs/reference
	rm -f charts/*/crds/*.yaml
	$(CONTROLLER_GEN) object crd paths=./apis/... output:crd:dir=charts/hub-agent/crds
	tools/keep-manifest-metadata.sh
	tools/copy-ocm-crds.sh
	go run ./internal/cmd/reference

programs: ## Build and cache the local fleet's control plane
	@go run ./test/fleet/cmd/programs

demo: ## Run a hub and three members until Ctrl-C; ONCE=1 exits after the delivery
	@go build -o bin/demo ./test/fleet/cmd/demo
	@exec bin/demo $(if $(filter-out 0,$(ONCE)),--once)

chaos: ## Judge the agents under 1,000 faults; flags go in CHAOSFLAGS, as in CHAOSFLAGS="-seed 7"
	go run ./test/chaos $(CHAOSFLAGS)

chaos-race: programs ## A short run of chaos, with the race detector on the agents; needs a C compiler
	go build -race -o bin/race/ ./cmd/hub-agent ./cmd/member-agent
	go build -tags $(TAGS) -o bin/race/ ./cmd/source-worker
	go run ./test/chaos -agents $(CURDIR)/bin/race -seed 4 -members 2 -bulky=false -faults 120 -fault-every 250ms -edit-every 500ms $(CHAOSFLAGS)

# Unlike `go test -fuzz`, this instruments only the package under test, and so compiles no dependency again.
fuzz: ## Run each fuzz test for FUZZTIME
	@go list -f '{{.Dir}}' $(PKGS) | while read -r dir; do \
		for name in $$(cat "$$dir"/*.go | sed -n 's/^func \(Fuzz[A-Za-z]*\)(.*/\1/p'); do \
			echo "--- $$name in $$dir"; \
			go test -C "$$dir" -vet=off -gcflags=-d=libfuzzer -run '^$$' -args -test.fuzz "^$$name\$$" -test.fuzztime $(FUZZTIME) \
				-test.fuzzminimizetime 1s -test.parallel 1 -test.fuzzcachedir "$(CURDIR)/bin/fuzz/$$name" || exit; \
		done; \
	done

bench: ## Measure the agents; flags go in BENCHFLAGS, as in BENCHFLAGS="-suites scale -runs 1"
	go run ./test/bench $(BENCHFLAGS)

dist: ## Build a release into dist/; VERSION=v1.2.3 replaces the version that git gives
	go build -buildvcs=auto -o bin/make-dist ./internal/cmd/dist
	bin/make-dist -version "$(VERSION)" $(DISTFLAGS)

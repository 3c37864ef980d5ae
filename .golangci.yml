version: "2"

run:
  allow-serial-runners: true
  build-tags: [browser, monitoring, registry, versions]

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - funlen
    - ginkgolinter # Finds Gomega assertions that assert nothing.
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - loggercheck
    - makezero
    - misspell
    - nilnesserr
    - nolintlint
    - nosprintfhostport
    - promlinter
    - reassign
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    depguard:
      # Which of our packages each folder may import. Tests may import more.
      rules:
        apis:
          list-mode: lax
          files: ["${base-path}/apis/**", "!$test"]
          deny:
            - {pkg: github.com/nave-fleet/nave/, desc: apis imports nothing of ours}
        work:
          list-mode: lax
          files: ["${base-path}/pkg/work/**", "!$test"]
          allow: [github.com/nave-fleet/nave/apis, github.com/nave-fleet/nave/internal, github.com/nave-fleet/nave/pkg/work]
          deny:
            - {pkg: github.com/nave-fleet/nave/, desc: pkg/work imports only apis and internal}
            - {pkg: github.com/nave-fleet/nave/internal/agent, desc: it imports controller-runtime}
            - {pkg: github.com/nave-fleet/nave/internal/registration, desc: it imports controller-runtime}
            - {pkg: github.com/nave-fleet/nave/internal/shard, desc: it imports controller-runtime}
            - {pkg: sigs.k8s.io/controller-runtime, desc: pkg/work knows nothing of reconcilers}
        member:
          list-mode: lax
          files: ["${base-path}/pkg/member/**", "!$test"]
          allow: [github.com/nave-fleet/nave/apis, github.com/nave-fleet/nave/internal, github.com/nave-fleet/nave/pkg/member, github.com/nave-fleet/nave/pkg/work]
          deny:
            - {pkg: github.com/nave-fleet/nave/, desc: "pkg/member imports only apis, internal and pkg/work"}
        hub:
          list-mode: lax
          files: ["${base-path}/pkg/hub/**", "!$test"]
          allow: [github.com/nave-fleet/nave/apis, github.com/nave-fleet/nave/internal, github.com/nave-fleet/nave/pkg/hub, github.com/nave-fleet/nave/pkg/work]
          deny:
            - {pkg: github.com/nave-fleet/nave/, desc: "pkg/hub imports only apis, internal and pkg/work"}
        steps:
          list-mode: lax
          files: ["${base-path}/pkg/hub/*/*.go", "!${base-path}/pkg/hub/internal/**", "!$test"]
          allow: [sigs.k8s.io/controller-runtime/pkg/client, sigs.k8s.io/controller-runtime/pkg/log]
          deny:
            - {pkg: sigs.k8s.io/controller-runtime, desc: "the command line calls the hub's steps too, so they hold no reconciler"}
        cli:
          list-mode: lax
          files: ["${base-path}/pkg/cli/**", "!$test"]
          # The slash after pkg/hub leaves out that package itself, which holds the reconcilers.
          allow: [github.com/nave-fleet/nave/apis, github.com/nave-fleet/nave/charts, github.com/nave-fleet/nave/internal, github.com/nave-fleet/nave/pkg/cli, github.com/nave-fleet/nave/pkg/hub/, github.com/nave-fleet/nave/pkg/work]
          deny:
            - {pkg: github.com/nave-fleet/nave/, desc: "pkg/cli imports only apis, charts, internal, pkg/work and the steps of pkg/hub"}
        # Everyone may import internal, which therefore must not lead anywhere else.
        shared:
          list-mode: lax
          files: ["${base-path}/internal/**", "!${base-path}/internal/cmd/**", "!${base-path}/internal/jointest/**", "!$test"]
          allow: [github.com/nave-fleet/nave/apis, github.com/nave-fleet/nave/internal]
          deny:
            - {pkg: github.com/nave-fleet/nave/, desc: internal imports only apis}
        product:
          list-mode: lax
          files: ["${base-path}/cmd/**", "${base-path}/internal/**", "${base-path}/pkg/**", "!**/*test/*.go", "!$test"]
          deny:
            - {pkg: github.com/nave-fleet/nave/test, desc: the product does not import its tests}
            - {pkg: github.com/nave-fleet/nave/internal/jointest, desc: the product does not import its tests}
        no-fakes:
          list-mode: lax
          deny:
            - {pkg: sigs.k8s.io/controller-runtime/pkg/client/fake, desc: test API behaviour on test/fleet}
            - {pkg: k8s.io/client-go/kubernetes/fake, desc: test API behaviour on test/fleet}
            - {pkg: k8s.io/client-go/dynamic/fake, desc: test API behaviour on test/fleet}
    forbidigo:
      forbid:
        - {pattern: '^time\.Sleep$', msg: "poll for the state, or wait on a context"}
        - {pattern: '^klog\.(Info|Warning|Error|Fatal|V)', msg: take the logger from the context}
        - {pattern: '^(print|println)$'}
    funlen: {lines: 80, statements: -1}
    nolintlint: {require-explanation: true, require-specific: true}
    revive:
      rules:
        - name: context-as-argument
          arguments: [{allowTypesBefore: "*testing.T,*testing.B,testing.TB"}]
        - name: dot-imports
          arguments: [{allowedPackages: [github.com/onsi/gomega]}]
        - name: early-return
        - name: error-return
        - name: error-strings
        - name: exported
          arguments: [disableStutteringCheck]
        - name: file-length-limit
          arguments: [{max: 500}]
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: var-naming
    staticcheck:
      dot-import-whitelist: [github.com/onsi/gomega]

  exclusions:
    presets: [std-error-handling]
    rules:
      # A table of cases is long without being complicated.
      - {path: _test\.go, linters: [funlen]}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/nave-fleet/nave]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

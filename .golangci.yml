version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, nilerr, rowserrcheck, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
  settings:
    depguard:
      # Imports point one way: cmd → internal → adapters → bot → agent → gate → fx, bank → models.
      # Tests may import anything, since they run the whole program. Go itself forbids importing cmd.
      rules:
        models:
          files: ["${base-path}/models/**", "!$test"]
          deny:
            - &fx {pkg: tuppence/fx, desc: imports point one way}
            - &bank {pkg: tuppence/bank, desc: imports point one way}
            - &gate {pkg: tuppence/gate, desc: imports point one way}
            - &agent {pkg: tuppence/agent, desc: imports point one way}
            - &bot {pkg: tuppence/bot, desc: imports point one way}
            - &adapters {pkg: tuppence/adapters, desc: imports point one way}
            - &internal {pkg: tuppence/internal, desc: imports point one way}
        fx:
          files: ["${base-path}/fx/**", "!$test"]
          deny: [*bank, *gate, *agent, *bot, *adapters, *internal]
        bank:
          files: ["${base-path}/bank/**", "!$test"]
          deny: [*fx, *gate, *agent, *bot, *adapters, *internal]
        gate:
          files: ["${base-path}/gate/**", "!$test"]
          deny: [*agent, *bot, *adapters, *internal]
        agent:
          files: ["${base-path}/agent/**", "!$test"]
          deny:
            - *bot
            - *adapters
            - *internal
            - {pkg: tuppence/gate$, desc: the agent holds nothing that can commit}
            - {pkg: tuppence/models/store, desc: the agent holds nothing that can commit}
        bot:
          files: ["${base-path}/bot/**", "!$test"]
          deny: [*adapters, *internal]
        adapters:
          files: ["${base-path}/adapters/**", "!$test"]
          deny:
            - *internal
            - {pkg: tuppence/gate, desc: adapters know no finance}
            - {pkg: tuppence/agent, desc: adapters know no finance}
            - {pkg: tuppence/models/, desc: adapters know no finance}
        app:
          files: ["${base-path}/internal/app/**", "!$test"]
          deny:
            - {pkg: tuppence/models/report, desc: app is only wiring}
formatters:
  enable: [goimports]
  settings:
    goimports:
      local-prefixes: [tuppence]

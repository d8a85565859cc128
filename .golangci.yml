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
      # Imports point one way: cmd → adapters → bot → agent → gate → fx → models.
      rules:
        models:
          files: ["${base-path}/models/**", "!$test"]
          deny:
            - {pkg: tuppence/fx, desc: imports point one way}
            - &gate {pkg: tuppence/gate, desc: imports point one way}
            - &agent {pkg: tuppence/agent, desc: imports point one way}
            - &bot {pkg: tuppence/bot, desc: imports point one way}
            - &adapters {pkg: tuppence/adapters, desc: imports point one way}
        fx:
          files: ["${base-path}/fx/**", "!$test"]
          deny: [*gate, *agent, *bot, *adapters]
        gate:
          files: ["${base-path}/gate/**", "!$test"]
          deny: [*agent, *bot, *adapters]
        agent:
          files: ["${base-path}/agent/**", "!$test"]
          deny:
            - *bot
            - *adapters
            - {pkg: tuppence/gate$, desc: the agent holds nothing that can commit}
            - {pkg: tuppence/models/store, desc: the agent holds nothing that can commit}
        bot:
          files: ["${base-path}/bot/**", "!$test"]
          deny: [*adapters]
        adapters:
          files: ["${base-path}/adapters/**", "!$test"]
          deny:
            - {pkg: tuppence/gate, desc: adapters know no finance}
            - {pkg: tuppence/agent, desc: adapters know no finance}
            - {pkg: tuppence/models/, desc: adapters know no finance}
formatters:
  enable: [goimports]
  settings:
    goimports:
      local-prefixes: [tuppence]

version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - godox
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    gocritic:
      # Tokens and sample text have spaces that matter.
      disabled-checks: [mapKey]
    misspell:
      # Spanish words, and typos that the reminder parser accepts. It reads "cuánto" as "nto".
      ignore-rules: [anual, capitulo, dentistas, momento, nto, recordarme, teusday, tommorow, tuesdsy]
    staticcheck:
      checks: [all]
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: context-as-argument
          arguments: [{ allowTypesBefore: "*testing.T,testing.TB" }]
        - name: error-return
        - name: indent-error-flow
        - name: receiver-naming
        - name: var-naming
    # A package imports from its own group or a lower one:
    # app, transport, feature, adapter, platform, core.
    depguard:
      rules:
        transport:
          files: ["**/server/transport/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/app, desc: it is above transport }
        feature:
          files: ["**/server/feature/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/app, desc: it is above feature }
            - { pkg: github.com/idea-leash/leash/server/transport, desc: it is above feature }
        adapter:
          files: ["**/server/adapter/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/app, desc: it is above adapter }
            - { pkg: github.com/idea-leash/leash/server/transport, desc: it is above adapter }
            - { pkg: github.com/idea-leash/leash/server/feature, desc: it is above adapter }
        platform:
          files: ["**/server/platform/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/app, desc: it is above platform }
            - { pkg: github.com/idea-leash/leash/server/transport, desc: it is above platform }
            - { pkg: github.com/idea-leash/leash/server/feature, desc: it is above platform }
            - { pkg: github.com/idea-leash/leash/server/adapter, desc: it is above platform }
        core:
          files: ["**/server/core/**", "**/quiz/*.go", "**/wiki/*.go", "**/skills/*.go", "**/launchd/*.go", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/app, desc: it is above core }
            - { pkg: github.com/idea-leash/leash/server/transport, desc: it is above core }
            - { pkg: github.com/idea-leash/leash/server/feature, desc: it is above core }
            - { pkg: github.com/idea-leash/leash/server/adapter, desc: it is above core }
            - { pkg: github.com/idea-leash/leash/server/platform, desc: it is above core }
            - { pkg: database/sql, desc: core has no database }
            - { pkg: net/http, desc: core has no network }
        # Features are ordered too. Each rule denies the next tier, and applies to every tier below it.
        below-episode:
          files: ["**/server/feature/notes/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/feature/episode, desc: return a value }
            - { pkg: github.com/idea-leash/leash/server/feature/walk, desc: return a value }
        below-idea:
          files: ["**/server/feature/{notes,walk,episode}/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/feature/idea, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/photo, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/dog, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/mission, desc: publish an event }
        below-listening:
          files: ["**/server/feature/{notes,walk,episode,idea,photo,dog,mission}/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/feature/listening, desc: publish an event }
        below-review:
          files: ["**/server/feature/{notes,walk,episode,idea,photo,dog,mission,listening}/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/feature/review, desc: publish an event }
        below-badge:
          files: ["**/server/feature/{notes,walk,episode,idea,photo,dog,mission,listening,review}/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/feature/badge, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/search, desc: publish an event }
        below-report:
          files: ["**/server/feature/{notes,walk,episode,idea,photo,dog,mission,listening,review,badge,search}/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/feature/report, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/publish, desc: publish an event }
        below-backup:
          files: ["**/server/feature/{notes,walk,episode,idea,photo,dog,mission,listening,review,badge,search,report,publish}/**", "!$test"]
          deny:
            - { pkg: github.com/idea-leash/leash/server/feature/trash, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/conversation, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/backup, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/export, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/setup, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/doctor, desc: publish an event }
            - { pkg: github.com/idea-leash/leash/server/feature/demo, desc: publish an event }
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/idea-leash/leash]

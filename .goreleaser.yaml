# goreleaser release --snapshot --clean builds everything into dist/ and publishes nothing.
version: 2
project_name: tuppence

before:
  hooks:
    - sh -c 'go run ./cmd/tuppence man | gzip -9n > packaging/tuppence.1.gz'

builds:
  - main: ./cmd/tuppence
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README*, CHANGELOG.md, CONTRIBUTING.md, SECURITY.md, config.example.yaml, docs/*, packaging/tuppence.service, packaging/tuppence.1.gz]

nfpms:
  - formats: [deb]
    description: A household's books, kept in its Telegram or Slack group.
    maintainer: The Tuppence authors
    license: MIT
    section: misc
    dependencies: [ca-certificates, passwd]
    contents:
      - src: packaging/tuppence.service
        dst: /usr/lib/systemd/system/tuppence.service
        file_info: {mode: 0o644}
      - src: packaging/tuppence.yaml
        dst: /etc/tuppence/tuppence.yaml
        type: config|noreplace
        file_info: {mode: 0o640}
      - src: packaging/tuppence.1.gz
        dst: /usr/share/man/man1/tuppence.1.gz
        file_info: {mode: 0o644}
      - src: packaging/tuppence.bash
        dst: /usr/share/bash-completion/completions/tuppence
        file_info: {mode: 0o644}
      - src: LICENSE
        dst: /usr/share/doc/tuppence/copyright
      - src: config.example.yaml
        dst: /usr/share/doc/tuppence/config.example.yaml
      # The pages keep their places beside each other, so that their links work.
      - src: LICENSE
        dst: /usr/share/doc/tuppence/LICENSE
      - src: README.md
        dst: /usr/share/doc/tuppence/README.md
      - src: CHANGELOG.md
        dst: /usr/share/doc/tuppence/CHANGELOG.md
      - src: CONTRIBUTING.md
        dst: /usr/share/doc/tuppence/CONTRIBUTING.md
      - src: SECURITY.md
        dst: /usr/share/doc/tuppence/SECURITY.md
      - src: docs
        dst: /usr/share/doc/tuppence/docs
        type: tree
    scripts:
      postinstall: packaging/postinst
      preremove: packaging/prerm
      postremove: packaging/postrm

checksum:
  name_template: checksums.txt

# CHANGELOG.md is the account for users.
changelog:
  disable: true

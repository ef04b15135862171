version: 2
project_name: hintline
builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X hintline/internal/cli.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
archives:
  - files: [README.md, LICENSE, .env.example, docs/*, deploy/*]
    format_overrides:
      - goos: windows
        formats: [zip]
checksum:
  name_template: checksums.txt

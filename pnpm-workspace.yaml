packages:
  - packages/*
allowBuilds:
  esbuild: true
  rs-module-lexer: false

packages:
  - packages/*
allowBuilds:
  esbuild: true
  "@swc/core": false

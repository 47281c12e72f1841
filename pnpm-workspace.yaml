packages:
  - packages/*
  - apps/*
  - bench

# better-sqlite3 may have to compile, which only the tests and benchmarks wait for.
ignoredBuiltDependencies:
  - better-sqlite3
  - esbuild

# The benchmark uses bentocache's memory store only.
peerDependencyRules:
  allowedVersions:
    bentocache>ioredis: "6"
    "@boringnode/bus>ioredis": "6"

name: Hosts

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  hosts:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    # The hosts are Debian 12's own. In a container, installing them starts no service.
    container: node:24-bookworm
    steps:
      - uses: actions/checkout@v7
      - name: Install the hosts and a browser
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends chromium \
            php-cli php-cgi php-mysql php-sqlite3 php-xml php-mbstring php-intl mariadb-server \
            wordpress wordpress-theme-twentytwentythree mediawiki dokuwiki hugo mkdocs
      - run: npm run test:hosts

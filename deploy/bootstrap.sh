#!/bin/sh
# Installs the system packages that are missing, and does nothing if none is.
#
#     bootstrap.sh [run|clients|test|lint|deploy]
set -eu

purpose=${1:-run}
missing='' apt='' brew=''

has() { command -v "$1" >/dev/null 2>&1; }

# need NAME DEBIAN_PACKAGES HOMEBREW_PACKAGES CHECK...
need() {
    name=$1 debian=$2 homebrew=$3
    shift 3
    "$@" || missing="$missing; $name" apt="$apt $debian" brew="$brew $homebrew"
}

has_postgres() {
    for program in /usr/lib/postgresql/*/bin/postgres /usr/pgsql-*/bin/postgres \
        /opt/homebrew/opt/postgresql*/bin/postgres /usr/local/opt/postgresql*/bin/postgres; do
        [ -x "$program" ] && return
    done
    has postgres
}

has_redis() { has redis-server || has valkey-server; }

# Debian puts it where only root's PATH looks.
has_pgbouncer() { has pgbouncer || [ -x /usr/sbin/pgbouncer ]; }

# It exists only on Linux.
has_bubblewrap() { [ "$(uname)" != Linux ] || has bwrap; }

# LanceDB's build needs protoc's own .proto files too, which Debian packs apart.
has_protoc() {
    has protoc && [ -f "$(dirname "$(command -v protoc)")/../include/google/protobuf/empty.proto" ]
}

# OpenSSL alone makes the folder, and leaves it empty.
has_certificates() { [ "$(uname)" = Darwin ] || [ -n "$(ls /etc/ssl/certs/ 2>/dev/null)" ]; }

# A distribution's own cargo is often too old even to read the manifest, and says so obscurely.
has_rust() { cargo --version 2>/dev/null | awk -F'[ .]' '$2 > 1 || $3 >= 95 { ok = 1 } END { exit !ok }'; }

has_venv() { has python3 && python3 -c 'import ensurepip' 2>/dev/null; }

chromium_packages() {
    if grep -qs '^ID=ubuntu' /etc/os-release; then echo chromium-chromedriver; else echo chromium chromium-driver; fi
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        echo "There is no sudo here. Ask an administrator to run: apt-get update && apt-get install$apt" >&2
        exit 1
    fi
}

if ! has_rust; then
    echo "Nightjar is built with Rust 1.95 or later. Get it from https://rustup.rs, and run this again." >&2
    exit 1
fi

need 'a C compiler' build-essential '' has cc
need 'protoc with its includes' 'protobuf-compiler libprotobuf-dev' protobuf has_protoc
need 'the Postgres server, 14 or later' postgresql postgresql@17 has_postgres
need 'the Redis server' redis-server redis has_redis
need 'root certificates' ca-certificates '' has_certificates
case $purpose in
test)
    need ps procps '' has ps
    need OpenSSL openssl openssl has openssl
    need bubblewrap bubblewrap '' has_bubblewrap
    need PgBouncer pgbouncer pgbouncer has_pgbouncer
    need 'Chromium with ChromeDriver' "$(chromium_packages)" 'google-chrome chromedriver' has chromedriver
    ;;
lint)
    need ShellCheck shellcheck shellcheck has shellcheck
    ;;
clients)
    need 'Node.js with npm' npm node has npm
    need 'Python 3 with venv' python3-venv python has_venv
    need curl curl curl has curl
    need jq jq jq has jq
    ;;
deploy)
    need 'Python 3 with venv' python3-venv python has_venv
    need OpenSSL openssl openssl has openssl
    need systemd-analyze systemd '' has systemd-analyze
    ;;
esac
[ -n "$missing" ] || exit 0

echo "Missing: ${missing#; }." >&2
# The package lists are meant to be split into words.
# shellcheck disable=SC2086
if has apt-get; then
    # One broken repository fails the update, though the others may have all that is needed.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $apt
elif [ "$(uname)" = Darwin ] && has brew; then
    brew install $brew
else
    echo "Install these with your system's package manager, and run this again." >&2
    exit 1
fi

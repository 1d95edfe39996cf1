#!/usr/bin/env bash
# Runs two APIs and two of each worker on one Postgres, one Redis and SeaweedFS, all on this machine, until Ctrl-C.
# A program that ends is started again. Ports: the APIs take PORT and PORT+1, and the servers PORT+2 to PORT+7.
#
#   cluster.sh FOLDER PROGRAMS [PORT]
set -euo pipefail

folder=$(realpath -m "$1")
programs=$(realpath "$2")
port=${3:-7500}
mkdir -p "$folder"/{logs,postgres,s3}
trap 'trap - EXIT; kill 0' EXIT

keep() {
    local name=$1
    shift
    while :; do
        "$@" >>"$folder/logs/$name.log" 2>&1 || true
        sleep 1
    done &
}

postgres_bin=$(dirname "$(realpath "$(command -v postgres || find /usr/lib/postgresql -name postgres | sort -V | tail -1)")")
as_postgres=(env)
if [[ $EUID == 0 ]]; then
    chown postgres "$folder/postgres"
    as_postgres=(setpriv --reuid postgres --regid postgres --clear-groups)
fi
cd "$folder"
[[ -e postgres/PG_VERSION ]] || "${as_postgres[@]}" "$postgres_bin/initdb" -U nightjar -A trust -E UTF8 --locale C postgres >/dev/null
keep postgres "${as_postgres[@]}" "$postgres_bin/postgres" -D postgres -p $((port + 2)) -k '' -h 127.0.0.1 \
    -c max_connections=200 -c shared_buffers=1GB -c random_page_cost=1.1
keep redis redis-server --bind 127.0.0.1 --port $((port + 3)) --save ''

export AWS_ACCESS_KEY_ID=nightjar AWS_SECRET_ACCESS_KEY=nightjar-secret AWS_REGION=us-east-1 AWS_ALLOW_HTTP=true
export AWS_ENDPOINT=http://127.0.0.1:$((port + 4))
keep s3 weed server -dir s3 -ip 127.0.0.1 -ip.bind 127.0.0.1 -s3 -s3.port $((port + 4)) -master.port $((port + 5)) \
    -volume.port $((port + 6)) -filer.port $((port + 7)) -s3.port.iceberg 0 -master.volumeSizeLimitMB 1024 -volume.max 100
until curl -fso /dev/null -X PUT "$AWS_ENDPOINT/nightjar" --aws-sigv4 "aws:amz:$AWS_REGION:s3" \
    -u "$AWS_ACCESS_KEY_ID:$AWS_SECRET_ACCESS_KEY" -H 'x-amz-content-sha256: UNSIGNED-PAYLOAD' || [[ -e bucket ]]; do
    sleep 1
done
touch bucket

export DATABASE_URL=postgres://nightjar@127.0.0.1:$((port + 2))/postgres REDIS_URL=redis://127.0.0.1:$((port + 3))
export NIGHTJAR_INDEX_URL=s3://nightjar/index NIGHTJAR_ADMIN_KEY=${NIGHTJAR_ADMIN_KEY:-nightjar-load-test-key}
for copy in 0 1; do
    keep "api-$copy" "$programs/nightjar-api" --port $((port + copy))
    for worker in extract graph contradict embed summarize; do
        keep "$worker-$copy" "$programs/nightjar-$worker"
    done
done
wait

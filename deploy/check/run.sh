#!/usr/bin/env bash
# Checks each file in deploy/ with its own tool. It needs Debian or Ubuntu, micromamba and no container engine.
#
#     run.sh TOOLS_FOLDER
set -euo pipefail

tools=$(realpath -m "${1:?give a folder for the tools}")
cd "$(dirname "$0")/.."
conda_packages=(kubernetes-server=1.34.3 kubernetes-client=1.34.3 etcd=3.4.16 docker-compose=5.5.1)
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill -KILL; wait 2>/dev/null; rm -rf "$scratch"' EXIT

install_tools() {
    local wanted
    wanted="${conda_packages[*]} $(cat check/requirements.txt)"
    [[ -f $tools/installed && $(<"$tools/installed") == "$wanted" ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "Kubernetes's programs come from conda-forge. Install micromamba, and run this again." >&2
        exit 1
    fi
    micromamba create -y -q -p "$tools/conda" --override-channels -c conda-forge "${conda_packages[@]}"
    python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install -q -r check/requirements.txt
    # Unpacked and not installed, which would start a Prometheus. Later Debians give promtool a package of its own.
    (cd "$scratch" && { apt-get download -qq promtool 2>/dev/null || apt-get download -qq prometheus; })
    dpkg -x "$scratch"/prom*.deb "$tools/debian"
    echo "$wanted" >"$tools/installed"
}

check_containers() {
    hadolint Dockerfile
    POSTGRES_PASSWORD=password NIGHTJAR_ADMIN_KEY=key docker-compose --file compose.yaml config --quiet
}

free_port() { python3 -c 'import socket; s = socket.create_server(("127.0.0.1", 0)); print(s.getsockname()[1])'; }

# Its own kubeconfig keeps kubectl away from any real cluster.
start_api_server() {
    local store peer port token
    store=http://127.0.0.1:$(free_port) peer=http://127.0.0.1:$(free_port) port=$(free_port) token=$(openssl rand -hex 16)
    etcd --data-dir "$scratch/etcd" --listen-client-urls "$store" --advertise-client-urls "$store" \
        --listen-peer-urls "$peer" --initial-advertise-peer-urls "$peer" --initial-cluster "default=$peer" \
        &>"$scratch/etcd.log" &
    openssl genrsa -out "$scratch/accounts.key" 2048 2>/dev/null
    echo "$token,check,check,system:masters" >"$scratch/tokens"
    kube-apiserver --etcd-servers "$store" --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port "$port" \
        --endpoint-reconciler-type none --service-cluster-ip-range 10.96.0.0/24 --cert-dir "$scratch" \
        --token-auth-file "$scratch/tokens" --service-account-issuer check \
        --service-account-key-file "$scratch/accounts.key" --service-account-signing-key-file "$scratch/accounts.key" \
        &>"$scratch/api.log" &
    export KUBECONFIG=$scratch/kubeconfig
    {
        kubectl config set-cluster check --server "https://127.0.0.1:$port" --certificate-authority "$scratch/apiserver.crt"
        kubectl config set-credentials check --token "$token"
        kubectl config set-context check --cluster check --user check
        kubectl config use-context check
    } >/dev/null
    for _ in {1..120}; do
        kubectl get --raw /readyz &>/dev/null && return
        sleep 1
    done
    tail "$scratch/api.log" >&2
    exit 1
}

# The server refuses an unknown field, and warns of a pod that the `restricted` policy would not admit.
check_kubernetes() {
    start_api_server
    kubectl apply --filename check/custom-kinds.yaml >/dev/null
    kubectl wait --for condition=established --filename check/custom-kinds.yaml >/dev/null
    kubectl apply --kustomize kubernetes --validate=strict --warnings-as-errors
}

check_schemas() {
    (cd check && ruff check --quiet --no-cache . && ruff format --quiet --no-cache --check . && mypy --cache-dir "$tools/mypy")
    kubectl kustomize kubernetes >"$scratch/resources.yaml"
    python3 check/schemas.py "$scratch/resources.yaml" grafana/nightjar.json >"$scratch/queries.yml"
    promtool check rules "$scratch/queries.yml"
}

check_prometheus() {
    cp -r prometheus "$scratch"
    touch "$scratch/prometheus/nightjar.key"
    promtool check config "$scratch/prometheus/prometheus.yml"
    promtool test rules prometheus/alerts.test.yml
}

# The units are checked as if the programs were installed. systemd-analyze only warns of a wrong key, so silence is asked.
check_systemd() {
    local units=$scratch/units said
    mkdir -p "$units/bin" "$scratch/root/etc"
    install -m 755 /dev/null "$units/bin/nightjar"
    install -m 755 /dev/null "$units/bin/nightjar-api"
    for unit in systemd/*.service; do sed "s|/usr/local/bin|$units/bin|" "$unit" >"$units/${unit##*/}"; done
    if ! said=$(systemd-analyze verify "$units/nightjar.service" "$units/nightjar@api.service" 2>&1) || [[ -n $said ]]; then
        echo "$said" >&2
        exit 1
    fi
    systemd-sysusers --dry-run --root "$scratch/root" - <systemd/sysusers.conf
}

install_tools
export PATH=$tools/python/bin:$tools/debian/usr/bin:$tools/conda/bin:$PATH
for part in containers prometheus systemd schemas kubernetes; do
    echo "== $part"
    "check_$part"
done
echo "Every file in deploy/ passed."

//! The manifests fit the Postgres that they are likeliest to meet.

use regex::Regex;

const API: &str = include_str!("../../deploy/kubernetes/api.yaml");
const KUSTOMIZATION: &str = include_str!("../../deploy/kubernetes/kustomization.yaml");
const POD: &str = include_str!("../../deploy/kubernetes/pod.yaml");
const SCALERS: &str = include_str!("../../deploy/kubernetes/scalers.yaml");
const WORKERS: &str = include_str!("../../deploy/kubernetes/workers.yaml");
/// `max_connections`, less `superuser_reserved_connections`.
const DEFAULT_CONNECTIONS: usize = 100 - 3;

/// The sum of the numbers that follow this text.
fn total(before: &str, file: &str) -> usize {
    let pattern = Regex::new(&format!(r"{before}(\d+)")).unwrap();
    pattern.captures_iter(file).map(|groups| groups[1].parse::<usize>().unwrap()).reduce(|a, b| a + b).unwrap()
}

#[test]
fn a_rollout_at_full_scale_fits_in_the_default_connections_of_postgres() {
    let (surge, deployments) = (total("maxSurge: ", POD), WORKERS.matches("kind: Deployment").count());
    let unscaled = deployments - SCALERS.matches("kind: ScaledObject").count();
    let workers = total("maxReplicaCount: ", SCALERS) + unscaled + deployments * surge;
    let apis = total("replicas: ", API) + surge;
    // An API watches Postgres on a connection of its own, and the index writer holds its lock on another.
    let per_api = total(r#"DATABASE_CONNECTIONS, value: ""#, API) + 1;
    let needed = apis * per_api + workers * total("DATABASE_CONNECTIONS=", KUSTOMIZATION) + 1;
    assert!(needed <= DEFAULT_CONNECTIONS, "{needed}");
}

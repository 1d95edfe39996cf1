# Nightjar on your own Postgres, Redis and S3 bucket. Make the Secret `nightjar` first: see docs/operations.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: nightjar

resources:
  - namespace.yaml
  - api.yaml
  - workers.yaml
  # These two need the Prometheus Operator and KEDA. Without them, each worker has one replica.
  - monitor.yaml
  - scalers.yaml

images:
  - name: nightjar
    newName: registry.example.com/nightjar
    newTag: 0.4.0

# A change here renames the ConfigMap, which rolls the pods.
configMapGenerator:
  - name: nightjar
    literals:
      - NIGHTJAR_INDEX_URL=s3://your-bucket/nightjar
      - AWS_REGION=us-east-1
      # A worker runs two jobs at once. With this, all replicas together fit in Postgres's default of 100 connections.
      - NIGHTJAR_DATABASE_CONNECTIONS=3

patches:
  - path: pod.yaml
    target: {kind: Deployment}

labels:
  - pairs: {app.kubernetes.io/name: nightjar}
    includeSelectors: true

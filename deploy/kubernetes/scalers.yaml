# A replica for each eight jobs that could run now. Blocked jobs do not count: they wait for an earlier job of the same
# user, so more workers would not start them. Every API reports the same figures, hence `max`.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: nightjar-extract
spec:
  scaleTargetRef: {name: nightjar-extract}
  minReplicaCount: 1
  maxReplicaCount: 4
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring:9090
        query: sum(max by (state) (nightjar_queue_jobs{job="nightjar", queue="extract", state=~"waiting|running"}))
        threshold: "8"
        # With no figures, the replicas stay as they are.
        ignoreNullValues: "false"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: nightjar-graph
spec:
  scaleTargetRef: {name: nightjar-graph}
  minReplicaCount: 1
  maxReplicaCount: 2
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring:9090
        query: sum(max by (state) (nightjar_queue_jobs{job="nightjar", queue="graph", state=~"waiting|running"}))
        threshold: "8"
        ignoreNullValues: "false"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: nightjar-contradict
spec:
  scaleTargetRef: {name: nightjar-contradict}
  minReplicaCount: 1
  maxReplicaCount: 4
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring:9090
        query: sum(max by (state) (nightjar_queue_jobs{job="nightjar", queue="contradict", state=~"waiting|running"}))
        threshold: "8"
        ignoreNullValues: "false"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: nightjar-embed
spec:
  scaleTargetRef: {name: nightjar-embed}
  minReplicaCount: 1
  maxReplicaCount: 4
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring:9090
        query: sum(max by (state) (nightjar_queue_jobs{job="nightjar", queue="embed", state=~"waiting|running"}))
        threshold: "8"
        ignoreNullValues: "false"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: nightjar-summarize
spec:
  scaleTargetRef: {name: nightjar-summarize}
  minReplicaCount: 1
  maxReplicaCount: 2
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring:9090
        query: sum(max by (state) (nightjar_queue_jobs{job="nightjar", queue="summarize", state=~"waiting|running"}))
        threshold: "8"
        ignoreNullValues: "false"

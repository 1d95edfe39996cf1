apiVersion: apps/v1
kind: Deployment
metadata:
  name: nightjar-api
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: api}
  template:
    metadata:
      labels: {app.kubernetes.io/component: api}
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: api}
      containers:
        - name: nightjar
          command: [nightjar-api]
          env: [{name: NIGHTJAR_DATABASE_CONNECTIONS, value: "8"}]
          ports: [{name: http, containerPort: 7470}]
          resources:
            requests: {cpu: 500m, memory: 768Mi}
            limits: {memory: 2Gi}
          # It stops listening at SIGTERM, so the Service gets time to stop sending to it first.
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}
---
# Prometheus takes the label job="nightjar", which the alerts and the scalers use, from this name.
apiVersion: v1
kind: Service
metadata:
  name: nightjar
spec:
  selector: {app.kubernetes.io/component: api}
  ports: [{name: http, port: 7470, targetPort: http}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: nightjar-api
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/component: api}

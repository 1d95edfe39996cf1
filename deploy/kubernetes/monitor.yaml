apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: nightjar
  labels:
    # kube-prometheus-stack reads only the monitors that have the name of its own Helm release here.
    release: kube-prometheus-stack
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: nightjar}
  endpoints:
    - port: http
      interval: 15s
      # A viewer's key of the default tenant.
      authorization:
        credentials: {name: nightjar-metrics, key: key}

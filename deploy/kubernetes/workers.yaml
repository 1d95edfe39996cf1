# None gives `replicas`, so that applying this again does not undo its scaler's work.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nightjar-extract
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: extract}
  template:
    metadata:
      labels: {app.kubernetes.io/component: extract}
    spec:
      containers:
        - name: nightjar
          command: [nightjar-extract]
          ports: [{name: http, containerPort: 7471}]
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nightjar-graph
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: graph}
  template:
    metadata:
      labels: {app.kubernetes.io/component: graph}
    spec:
      containers:
        - name: nightjar
          command: [nightjar-graph]
          ports: [{name: http, containerPort: 7471}]
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            limits: {memory: 512Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nightjar-contradict
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: contradict}
  template:
    metadata:
      labels: {app.kubernetes.io/component: contradict}
    spec:
      containers:
        - name: nightjar
          command: [nightjar-contradict]
          ports: [{name: http, containerPort: 7471}]
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nightjar-embed
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: embed}
  template:
    metadata:
      labels: {app.kubernetes.io/component: embed}
    spec:
      containers:
        - name: nightjar
          command: [nightjar-embed]
          ports: [{name: http, containerPort: 7471}]
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {memory: 2Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nightjar-summarize
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: summarize}
  template:
    metadata:
      labels: {app.kubernetes.io/component: summarize}
    spec:
      containers:
        - name: nightjar
          command: [nightjar-summarize]
          ports: [{name: http, containerPort: 7471}]
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            limits: {memory: 512Mi}
---
# It mostly waits for the LLM, and takes many turns at once, so it has no scaler. It is idle without the LLM stage `chat`.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nightjar-agent
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: agent}
  template:
    metadata:
      labels: {app.kubernetes.io/component: agent}
    spec:
      containers:
        - name: nightjar
          command: [nightjar-agent]
          ports: [{name: http, containerPort: 7471}]
          resources:
            requests: {cpu: 100m, memory: 512Mi}
            limits: {memory: 2Gi}

# What the pods of all the programs share. Each names the port of its probes `http`.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-program
spec:
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    spec:
      # The Service `nightjar` would otherwise set NIGHTJAR_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # Running jobs get 20 seconds to finish.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      volumes:
        - {name: tmp, emptyDir: {}}
      containers:
        - name: nightjar
          image: nightjar
          envFrom:
            - configMapRef: {name: nightjar}
            - secretRef: {name: nightjar}
          # A program listens only once Postgres answers and is migrated.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}

# docs/operations.md says what to do about each alert. Every API reports the ledger's figures, hence `max`.
groups:
  - name: nightjar
    rules:
      - alert: NightjarDown
        expr: absent(up{job="nightjar"} == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "No API gives its metrics."

      - alert: NightjarApiDown
        expr: up{job="nightjar"} == 0 and on (job) up{job="nightjar"} == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The API at {{ $labels.instance }} gives no metrics, though another does."

      - alert: NightjarServerErrors
        expr: |
          sum(rate(nightjar_http_request_duration_seconds_count{job="nightjar", route=~"/v.*", status=~"5.."}[5m]))
            / sum(rate(nightjar_http_request_duration_seconds_count{job="nightjar", route=~"/v.*"}[5m])) > 0.02
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail with a 5xx."

      - alert: NightjarSlowRecall
        expr: |
          histogram_quantile(0.95, sum by (le) (
            rate(nightjar_http_request_duration_seconds_bucket{job="nightjar", route=~".*/(search|context)"}[5m])
          )) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "One search in twenty takes over a second."

      - alert: NightjarNoWorker
        expr: max by (queue) (nightjar_queue_workers{job="nightjar", queue!="webhook"}) == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "The {{ $labels.queue }} queue has no worker."

      - alert: NightjarBacklog
        expr: |
          max by (queue) (nightjar_queue_oldest_wait_seconds{job="nightjar"}) > 300
            unless max by (queue) (nightjar_queue_workers{job="nightjar"}) == 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "A job has waited {{ $value | humanizeDuration }} for {{ $labels.queue }}."

      - alert: NightjarQueuePaused
        expr: max by (queue) (nightjar_queue_paused{job="nightjar"}) == 1
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "A tenant has had the {{ $labels.queue }} queue paused for an hour."

      - alert: NightjarDeadJobs
        expr: max by (queue) (nightjar_queue_jobs{job="nightjar", queue!="webhook", state="dead"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Dead {{ $labels.queue }} jobs: {{ $value }}."

      - alert: NightjarJobsSnoozed
        expr: |
          max by (queue) (max_over_time(nightjar_queue_jobs{job="nightjar", queue!="webhook", state="snoozed"}[1m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.queue }} queue is waiting for something that is down."

      - alert: NightjarIndexBehind
        expr: max(nightjar_index_lag_seconds{job="nightjar"}) > 60
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The vector index is {{ $value | humanizeDuration }} behind."

      - alert: NightjarRedisDown
        expr: min(nightjar_redis_up{job="nightjar"}) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Redis is not answering."

      - alert: NightjarScheduleLate
        expr: max by (schedule) (nightjar_schedule_overdue_seconds{job="nightjar"}) > 120
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.schedule }} schedule is {{ $value | humanizeDuration }} late."

      - alert: NightjarScheduleFailed
        expr: max by (schedule) (nightjar_schedule_failed{job="nightjar"}) == 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The last run of the {{ $labels.schedule }} schedule failed."

      - alert: NightjarWebhooksFailing
        expr: sum(max by (state) (nightjar_queue_jobs{job="nightjar", queue="webhook", state=~"retrying|dead"})) > 0
        for: 30m
        labels: {severity: info}
        annotations:
          summary: "Webhook deliveries that a receiver has not taken: {{ $value }}."

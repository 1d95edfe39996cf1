# promtool test rules alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: one API down is a warning, and all of them an outage
    interval: 1m
    input_series:
      - series: 'up{job="nightjar", instance="a"}'
        values: 0x30
      - series: 'up{job="nightjar", instance="b"}'
        values: 1x10 0x20
    alert_rule_test:
      - eval_time: 8m
        alertname: NightjarDown
        exp_alerts: []
      - eval_time: 8m
        alertname: NightjarApiDown
        exp_alerts:
          - exp_labels: {severity: warning, job: nightjar, instance: a}
            exp_annotations: {summary: "The API at a gives no metrics, though another does."}
      - eval_time: 14m
        alertname: NightjarDown
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No API gives its metrics."}
      - eval_time: 14m
        alertname: NightjarApiDown
        exp_alerts: []

  - name: an API that has vanished from discovery is an outage
    interval: 1m
    input_series:
      - series: 'up{job="nightjar", instance="a"}'
        values: 1x3 stale
    alert_rule_test:
      - eval_time: 3m
        alertname: NightjarDown
        exp_alerts: []
      - eval_time: 7m
        alertname: NightjarDown
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No API gives its metrics."}

  - name: server errors count, and refusals and probes do not
    interval: 1m
    input_series:
      - series: 'nightjar_http_request_duration_seconds_count{job="nightjar", instance="a", route="/v1/users/{user}/search", status="404"}'
        values: 0+90x40
      - series: 'nightjar_http_request_duration_seconds_count{job="nightjar", instance="a", route="/readyz", status="503"}'
        values: 0+90x40
      - series: 'nightjar_http_request_duration_seconds_count{job="nightjar", instance="a", route="/v1/users/{user}/search", status="503"}'
        values: 0x20 10+10x19
    alert_rule_test:
      - eval_time: 20m
        alertname: NightjarServerErrors
        exp_alerts: []
      - eval_time: 35m
        alertname: NightjarServerErrors
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "10% of requests fail with a 5xx."}

  - name: slow searches count, and long polls do not
    interval: 1m
    input_series:
      - series: 'nightjar_http_request_duration_seconds_bucket{job="nightjar", instance="a", route="/v1/users/{user}/search", le="0.6103515625"}'
        values: 0+10x20 200x20
      - series: 'nightjar_http_request_duration_seconds_bucket{job="nightjar", instance="a", route="/v1/users/{user}/search", le="3.814697265625"}'
        values: 0+10x40
      - series: 'nightjar_http_request_duration_seconds_bucket{job="nightjar", instance="a", route="/v1/users/{user}/search", le="+Inf"}'
        values: 0+10x40
      - series: 'nightjar_http_request_duration_seconds_bucket{job="nightjar", instance="a", route="/v1/jobs/{id}", le="3.814697265625"}'
        values: 0x40
      - series: 'nightjar_http_request_duration_seconds_bucket{job="nightjar", instance="a", route="/v1/jobs/{id}", le="+Inf"}'
        values: 0+10x40
    alert_rule_test:
      - eval_time: 20m
        alertname: NightjarSlowRecall
        exp_alerts: []
      - eval_time: 38m
        alertname: NightjarSlowRecall
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "One search in twenty takes over a second."}

  - name: a long wait has one alert, which names its cause, and one tenant's pause hides no other's wait
    interval: 1m
    input_series:
      - series: 'nightjar_queue_oldest_wait_seconds{job="nightjar", instance="a", queue="extract"}'
        values: 600x70
      - series: 'nightjar_queue_oldest_wait_seconds{job="nightjar", instance="a", queue="graph"}'
        values: 600x70
      - series: 'nightjar_queue_oldest_wait_seconds{job="nightjar", instance="a", queue="embed"}'
        values: 600x70
      - series: 'nightjar_queue_workers{job="nightjar", instance="a", queue="extract"}'
        values: 1x70
      - series: 'nightjar_queue_workers{job="nightjar", instance="a", queue="graph"}'
        values: 0x70
      - series: 'nightjar_queue_workers{job="nightjar", instance="a", queue="embed"}'
        values: 1x70
      - series: 'nightjar_queue_paused{job="nightjar", instance="a", queue="embed"}'
        values: 1x70
    alert_rule_test:
      - eval_time: 1m
        alertname: NightjarNoWorker
        exp_alerts: []
      - eval_time: 3m
        alertname: NightjarNoWorker
        exp_alerts:
          - exp_labels: {severity: critical, queue: graph}
            exp_annotations: {summary: "The graph queue has no worker."}
      - eval_time: 10m
        alertname: NightjarBacklog
        exp_alerts: []
      - eval_time: 20m
        alertname: NightjarBacklog
        exp_alerts:
          - exp_labels: {severity: warning, queue: extract}
            exp_annotations: {summary: "A job has waited 10m 0s for extract."}
          - exp_labels: {severity: warning, queue: embed}
            exp_annotations: {summary: "A job has waited 10m 0s for embed."}
      - eval_time: 50m
        alertname: NightjarQueuePaused
        exp_alerts: []
      - eval_time: 65m
        alertname: NightjarQueuePaused
        exp_alerts:
          - exp_labels: {severity: warning, queue: embed}
            exp_annotations: {summary: "A tenant has had the embed queue paused for an hour."}

  - name: dead jobs count once however many APIs report them, and webhooks count apart
    interval: 1m
    input_series:
      - series: 'nightjar_queue_jobs{job="nightjar", instance="a", queue="graph", state="dead"}'
        values: 3x40
      - series: 'nightjar_queue_jobs{job="nightjar", instance="b", queue="graph", state="dead"}'
        values: 3x40
      - series: 'nightjar_queue_jobs{job="nightjar", instance="a", queue="embed", state="dead"}'
        values: 0x40
      - series: 'nightjar_queue_jobs{job="nightjar", instance="a", queue="webhook", state="dead"}'
        values: 1x40
      - series: 'nightjar_queue_jobs{job="nightjar", instance="a", queue="webhook", state="retrying"}'
        values: 4x40
    alert_rule_test:
      - eval_time: 10m
        alertname: NightjarDeadJobs
        exp_alerts:
          - exp_labels: {severity: warning, queue: graph}
            exp_annotations: {summary: "Dead graph jobs: 3."}
      - eval_time: 10m
        alertname: NightjarWebhooksFailing
        exp_alerts: []
      - eval_time: 35m
        alertname: NightjarWebhooksFailing
        exp_alerts:
          - exp_labels: {severity: info}
            exp_annotations: {summary: "Webhook deliveries that a receiver has not taken: 5."}

  - name: a short snooze passes unremarked
    interval: 1m
    input_series:
      - series: 'nightjar_queue_jobs{job="nightjar", instance="a", queue="graph", state="snoozed"}'
        values: 2x4 0x20
      - series: 'nightjar_queue_jobs{job="nightjar", instance="a", queue="extract", state="snoozed"}'
        values: 2x25
    alert_rule_test:
      - eval_time: 15m
        alertname: NightjarJobsSnoozed
        exp_alerts:
          - exp_labels: {severity: warning, queue: extract}
            exp_annotations: {summary: "The extract queue is waiting for something that is down."}

  - name: the index and Redis may falter for a moment
    interval: 1m
    input_series:
      - series: 'nightjar_index_lag_seconds{job="nightjar", instance="a"}'
        values: 5 90 5x8 120x10
      - series: 'nightjar_redis_up{job="nightjar", instance="a"}'
        values: 1 0 1x8 0x10
    alert_rule_test:
      - eval_time: 8m
        alertname: NightjarIndexBehind
        exp_alerts: []
      - eval_time: 8m
        alertname: NightjarRedisDown
        exp_alerts: []
      - eval_time: 18m
        alertname: NightjarIndexBehind
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "The vector index is 2m 0s behind."}
      - eval_time: 18m
        alertname: NightjarRedisDown
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Redis is not answering."}

  - name: a schedule is late, or has failed
    interval: 1m
    input_series:
      - series: 'nightjar_schedule_overdue_seconds{job="nightjar", instance="a", schedule="summaries"}'
        values: 0+60x20
      - series: 'nightjar_schedule_overdue_seconds{job="nightjar", instance="a", schedule="trim"}'
        values: 0x20
      - series: 'nightjar_schedule_failed{job="nightjar", instance="a", schedule="summaries"}'
        values: 0x20
      - series: 'nightjar_schedule_failed{job="nightjar", instance="a", schedule="trim"}'
        values: 1x20
    alert_rule_test:
      - eval_time: 5m
        alertname: NightjarScheduleLate
        exp_alerts: []
      - eval_time: 5m
        alertname: NightjarScheduleFailed
        exp_alerts: []
      - eval_time: 20m
        alertname: NightjarScheduleLate
        exp_alerts:
          - exp_labels: {severity: warning, schedule: summaries}
            exp_annotations: {summary: "The summaries schedule is 20m 0s late."}
      - eval_time: 20m
        alertname: NightjarScheduleFailed
        exp_alerts:
          - exp_labels: {severity: warning, schedule: trim}
            exp_annotations: {summary: "The last run of the trim schedule failed."}

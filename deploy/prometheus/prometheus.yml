# The alerts, the Grafana dashboard and the scalers all expect the job to be called `nightjar`.
rule_files: [alerts.yml]

scrape_configs:
  - job_name: nightjar
    scrape_interval: 15s
    # A viewer's key of the default tenant: nightjar keys create prometheus --role viewer > nightjar.key
    authorization: {credentials_file: nightjar.key}
    # Each API, and not a load balancer in front of them. The workers serve no metrics.
    static_configs:
      - targets: ["127.0.0.1:7470"]

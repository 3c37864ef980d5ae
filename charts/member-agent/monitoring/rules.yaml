# Alerts on what only a member can observe. Prometheus reads this file as it is, and the chart wraps it in a PrometheusRule.
#
# Only the leading replica exports gauges. So that a change of leader neither resolves an alert nor
# restarts it, the rules drop the replica's labels and bridge a gap of up to two minutes.
groups:
- name: nave-member
  rules:
  - alert: NaveMemberDown
    expr: absent(nave_member_hub_connected) and absent(nave_member_join_state)
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: No member agent is leading, or it is not being scraped.
      description: Workloads keep running, but are neither updated nor repaired.
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navememberdown

  - alert: NaveMemberDisconnected
    expr: |-
      max without (instance, pod) (last_over_time(nave_member_hub_connected[2m])) == 0
      unless max without (instance, pod, state) (last_over_time(nave_member_join_state{state=~"leaving|left"}[2m])) == 1
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: Cluster {{ $labels.managed_cluster }} cannot watch its Works on the hub.
      description: It keeps repairing drift, but gets no changes.
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navememberdisconnected

  - alert: NaveMemberCredentialNotRenewed
    expr: |-
      # A quarter of the time between when renewal was due and the expiry has passed.
      time() > 0.75 * max without (instance, pod) (last_over_time(nave_member_credential_renewal_timestamp_seconds[2m]))
        + 0.25 * max without (instance, pod) (last_over_time(nave_member_credential_expiry_timestamp_seconds[2m]))
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: Cluster {{ $labels.managed_cluster }} has not renewed its credential for the hub in time.
      description: Once that expires, the cluster must join again.
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navemembercredentialnotrenewed

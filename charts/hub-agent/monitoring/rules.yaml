# Alerts on the whole fleet, from the hub agent's metrics alone. Prometheus reads this file as it is, and the chart wraps it in a PrometheusRule.
#
# Only the leading replica exports gauges. So that a change of leader neither resolves an alert nor
# restarts it, the rules drop the replica's labels and bridge a gap of up to two minutes.
groups:
- name: nave-hub
  rules:
  - alert: NaveHubDown
    expr: absent(nave_works)
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: No hub agent is leading, or it is not being scraped.
      description: Nothing is delivered, and the other alerts on the fleet cannot fire. Members keep what they have.
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navehubdown

  - alert: NaveShardDown
    expr: |-
      max without (instance, pod, state) (last_over_time(nave_shard_placements{state="waiting"}[2m])) > 0
      or max without (instance, pod, state) (last_over_time(nave_shard_placements{state="held"}[2m])) > 0
        unless ignoring (job, service) max without (instance, pod) (last_over_time(nave_shard_leading[2m]))
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: '{{ $value }} placements are labelled for shard "{{ $labels.shard }}", which is not serving them.'
      description: 'Nothing is delivered for them, and their status is not updated. Run: kubectl nave status -A'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navesharddown

  - alert: NaveHubWritesFailing
    expr: sum without (instance, pod, operation, result) (rate(nave_work_writes_total{result="error"}[5m])) > 0
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: The hub's API server keeps refusing changes to Works.
      description: 'Run: kubectl nave status'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navehubwritesfailing

- name: nave-clusters
  rules:
  - alert: NaveFleetUnreachable
    expr: |-
      max without (instance, pod, state) (last_over_time(nave_clusters{state="unreachable"}[2m])) >= 3
      > max without (instance, pod, state) (last_over_time(nave_clusters{state="reachable"}[2m]))
    for: 5m
    labels: {severity: critical}
    annotations:
      summary: '{{ $value }} clusters, most of the fleet, have stopped responding.'
      description: 'The likely cause is the hub or the network path to it. Run: kubectl nave status'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navefleetunreachable

  - alert: NaveClusterUnreachable
    expr: max without (instance, pod, state) (last_over_time(nave_cluster_state{state="unreachable"}[2m]))
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: Cluster {{ $labels.managed_cluster }} has stopped responding.
      description: 'Run: kubectl nave status --cluster {{ $labels.managed_cluster }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveclusterunreachable

  - alert: NaveClusterNotApplying
    expr: |-
      max without (instance, pod, state) (last_over_time(nave_cluster_placements{state="unanswered"}[2m])) > 0
      and max without (instance, pod, state) (last_over_time(nave_cluster_state{state="reachable"}[2m]))
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: Cluster {{ $labels.managed_cluster }} counts as reachable, but its agent does not report on its Works.
      description: 'Run: kubectl nave status --cluster {{ $labels.managed_cluster }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveclusternotapplying

  - alert: NaveClusterStrandedObjects
    expr: max without (instance, pod) (last_over_time(nave_cluster_stranded_objects[2m])) > 0
    for: 30m
    labels: {severity: warning}
    annotations:
      summary: Cluster {{ $labels.managed_cluster }} has {{ $value }} objects whose Works have vanished from the hub.
      description: 'They are neither updated nor repaired. Run: kubectl nave status --cluster {{ $labels.managed_cluster }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveclusterstrandedobjects

  - alert: NaveClusterCredentialExpiring
    expr: |-
      # A member renews with a fifth of the lifetime left. The hub does not know the lifetime, but a
      # credential that is four times as old as its remaining time is overdue for any lifetime.
      max without (instance, pod, credential) (last_over_time(nave_hub_cluster_credential_expiry_timestamp_seconds[2m])) - time() < 0
      or max without (instance, pod, credential) (last_over_time(nave_hub_cluster_credential_expiry_timestamp_seconds[2m])) - time() < 2 * 3600
        and max without (instance, pod, credential) (last_over_time(nave_hub_cluster_credential_expiry_timestamp_seconds[2m]))
          == max without (instance, pod, credential) (last_over_time(nave_hub_cluster_credential_expiry_timestamp_seconds[10m] offset 8h))
      or max without (instance, pod, credential) (last_over_time(nave_hub_cluster_credential_expiry_timestamp_seconds[2m])) - time() < 2 * 86400
        and max without (instance, pod, credential) (last_over_time(nave_hub_cluster_credential_expiry_timestamp_seconds[2m]))
          == max without (instance, pod, credential) (last_over_time(nave_hub_cluster_credential_expiry_timestamp_seconds[10m] offset 8d))
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: The credential of cluster {{ $labels.managed_cluster }} has not been renewed, and has expired or soon will.
      description: 'Run: kubectl nave status --cluster {{ $labels.managed_cluster }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveclustercredentialexpiring

  - alert: NaveJoinRequestWaiting
    expr: max without (instance, pod) (last_over_time(nave_hub_join_requests[2m])) > 0
    for: 30m
    labels: {severity: info}
    annotations:
      summary: '{{ $value }} requests to join the fleet are {{ $labels.state }}.'
      description: 'Run: kubectl nave accept'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navejoinrequestwaiting

- name: nave-placements
  rules:
  - alert: NavePlacementStalled
    expr: max without (instance, pod, state) (last_over_time(nave_placement_state{state="stalled", reason!="AwaitingConfirmation"}[2m]))
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: 'Placement {{ $labels.placement }} is stalled: {{ $labels.reason }}.'
      description: 'Run: kubectl nave status {{ reReplaceAll "(.+)/(.+)" "$2 -n $1" $labels.placement }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveplacementstalled

  - alert: NavePlacementAwaitingConfirmation
    expr: max without (instance, pod, state, reason) (last_over_time(nave_placement_state{reason="AwaitingConfirmation"}[2m]))
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: Placement {{ $labels.placement }} has a dangerous change that waits for confirmation.
      description: 'Run: kubectl nave status {{ reReplaceAll "(.+)/(.+)" "$2 -n $1" $labels.placement }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveplacementawaitingconfirmation

  - alert: NavePlacementAwaitingApproval
    expr: max without (instance, pod, state) (last_over_time(nave_placement_stage_state{state="AwaitingApproval"}[2m]))
    for: 1h
    labels: {severity: info}
    annotations:
      summary: Stage {{ $labels.stage }} of placement {{ $labels.placement }} waits for approval.
      description: 'Run: kubectl nave status {{ reReplaceAll "(.+)/(.+)" "$2 -n $1" $labels.placement }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveplacementawaitingapproval

  - alert: NavePlacementDegraded
    expr: max without (instance, pod, state) (last_over_time(nave_placement_clusters{state="degraded"}[2m])) > 0
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: Placement {{ $labels.placement }} is failing on {{ $value }} clusters.
      description: 'Run: kubectl nave status {{ reReplaceAll "(.+)/(.+)" "$2 -n $1" $labels.placement }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveplacementdegraded

  - alert: NavePlacementNotReady
    expr: |-
      max without (instance, pod, state, reason) (last_over_time(
        nave_placement_state{state="reconciling", reason!~"AwaitingApproval|AwaitingShard|AwaitingWindow|Checking|Soaking|Paused|Frozen|Removing"}[2m]
      ))
      unless max without (instance, pod, state) (last_over_time(nave_placement_clusters{state="degraded"}[2m])) > 0
    for: 1h
    labels: {severity: warning}
    annotations:
      summary: Placement {{ $labels.placement }} has not been ready for an hour.
      description: 'Run: kubectl nave status {{ reReplaceAll "(.+)/(.+)" "$2 -n $1" $labels.placement }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveplacementnotready

  - alert: NavePlacementDrifted
    expr: max without (instance, pod, state) (last_over_time(nave_placement_clusters{state=~"drifted|held"}[2m])) > 0
    for: 1h
    labels: {severity: info}
    annotations:
      summary: Placement {{ $labels.placement }} has drift that is not being repaired on {{ $value }} clusters.
      description: 'Run: kubectl nave diff {{ reReplaceAll "(.+)/(.+)" "$2 -n $1" $labels.placement }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveplacementdrifted

  - alert: NavePlacementRemovalStuck
    expr: |-
      max without (instance, pod, state) (last_over_time(nave_placement_clusters{state="removing"}[2m])) > 0
      unless max without (instance, pod, state, reason) (last_over_time(nave_placement_state{reason="AwaitingConfirmation"}[2m]))
    for: 1h
    labels: {severity: warning}
    annotations:
      summary: Placement {{ $labels.placement }} is still being removed from {{ $value }} clusters.
      description: 'Run: kubectl nave status {{ reReplaceAll "(.+)/(.+)" "$2 -n $1" $labels.placement }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveplacementremovalstuck

  - alert: NavePlacementSourceOverdue
    expr: max without (instance, pod) (last_over_time(nave_placement_sources_overdue[2m])) > 0
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: Placement {{ $labels.placement }} has {{ $value }} sources whose polls fail or do not end.
      description: 'Run: kubectl nave status {{ reReplaceAll "(.+)/(.+)" "$2 -n $1" $labels.placement }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveplacementsourceoverdue

  - alert: NavePlacementCheckFailed
    expr: max without (instance, pod) (last_over_time(nave_placement_checks[2m])) > 0
    for: 1m
    labels: {severity: warning}
    annotations:
      summary: 'Placement {{ $labels.placement }} has {{ $value }} checks in the state {{ $labels.state }}.'
      description: 'Run: kubectl nave status {{ reReplaceAll "(.+)/(.+)" "$2 -n $1" $labels.placement }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#naveplacementcheckfailed

- name: nave-integrations
  rules:
  - alert: NaveChecksUnanswered
    expr: sum without (instance, pod, outcome) (rate(nave_hub_check_attempts_total{outcome="Unavailable"}[5m])) > 0
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: Checks of the type {{ $labels.type }} keep getting no usable answer.
      description: 'Their stages wait, and halt at the timeout. Run: kubectl get integrations'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navechecksunanswered

  - alert: NaveNotificationsDelayed
    expr: |-
      max without (instance, pod) (last_over_time(nave_notifications_oldest_age_seconds[2m])) > 300
      or max without (instance, pod) (last_over_time(nave_notifications_oldest_age_seconds[2m])) > 0
        and sum without (instance, pod) (rate(nave_notifications_failed_total[10m])) > 0
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: Notifications wait for Integration {{ $labels.integration }}, which fails or is too slow.
      description: 'Run: kubectl nave integration test {{ $labels.integration }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navenotificationsdelayed

  - alert: NaveNotificationsDropped
    expr: sum without (instance, pod) (increase(nave_notifications_dropped_total[1h])) > 0
    for: 1m
    labels: {severity: warning}
    annotations:
      summary: 'Integration {{ $labels.integration }} has lost notifications: {{ $labels.reason }}.'
      description: 'Run: kubectl nave integration test {{ $labels.integration }}'
      runbook_url: https://github.com/nave-fleet/nave/blob/main/docs/runbook.md#navenotificationsdropped

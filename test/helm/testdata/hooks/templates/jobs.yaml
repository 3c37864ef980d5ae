{{- /* By name or as text, the weights would give another order. */ -}}
{{ include "hooks.job" (dict "name" "migrate" "phases" "pre-install,pre-upgrade" "weight" 10 "account" "hooks" "tag" .Values.migrationTag) }}
---
{{ include "hooks.job" (dict "name" "snapshot" "phases" "pre-upgrade" "weight" 9 "delete" "hook-succeeded" "tag" .Values.tag) }}
---
{{ include "hooks.job" (dict "name" "announce" "phases" "post-install,post-upgrade" "delete" "hook-succeeded,hook-failed" "account" "hooks" "tag" .Values.tag) }}
---
{{ include "hooks.job" (dict "name" "restore" "phases" "pre-rollback" "tag" .Values.tag) }}
---
{{ include "hooks.job" (dict "name" "verify" "phases" "post-rollback" "delete" "before-hook-creation,hook-succeeded" "tag" .Values.tag) }}
---
{{ include "hooks.job" (dict "name" "drain" "phases" "pre-delete" "delete" "hook-succeeded" "account" "hooks" "tag" .Values.tag) }}
---
{{ include "hooks.job" (dict "name" "deregister" "phases" "post-delete" "delete" "hook-succeeded" "tag" .Values.tag) }}
---
{{ include "hooks.job" (dict "name" "smoke-test" "phases" "test" "tag" .Values.tag) }}

{{- $name := include "hub-agent.name" . }}
{{- range $shard := prepend (.Values.shards | default list) "" }}
{{- $own := dict "shard" $shard }}
{{- $hasReceiver := and (not $shard) ($.Values.receiver).enabled }}
{{- with $ }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "hub-agent.shardName" $own }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "hub-agent.labels" . | nindent 4 }}
spec:
  replicas: {{ int .Values.replicas }}
  revisionHistoryLimit: 3
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      {{- include "hub-agent.podSelector" $own | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "hub-agent.podSelector" $own | fromYaml) (include "hub-agent.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ $name }}
      enableServiceLinks: false
      {{- range $key, $value := pick .Values "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
      {{- with $value }}
      {{- dict $key . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      topologySpreadConstraints:
      {{- with .Values.topologySpreadConstraints }}
      {{- toYaml . | nindent 6 }}
      {{- else }}
      {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
      - topologyKey: {{ . }}
        maxSkew: 1
        whenUnsatisfiable: ScheduleAnyway
        matchLabelKeys: [pod-template-hash]
        labelSelector:
          matchLabels:
            {{- include "hub-agent.podSelector" $own | nindent 12 }}
      {{- end }}
      {{- end }}
      securityContext:
        {{- toYaml .Values.podSecurityContext | nindent 8 }}
      containers:
      - name: agent
        image: {{ include "hub-agent.image" . | quote }}
        imagePullPolicy: {{ include "hub-agent.pullPolicy" . }}
        args:
        - --namespace={{ .Release.Namespace }}
        - --leader-elect
        - --metrics-bind-address=:8080
        - --health-probe-bind-address=:8081
        - --zap-log-level={{ .Values.logLevel }}
        {{- if $shard }}
        - --shard={{ $shard }}
        {{- else }}
        - --registration={{ .Values.registration.enabled }}
        {{- end }}
        {{- if $hasReceiver }}
        - --receiver-bind-address=:8082
        - --receiver-secret={{ .Values.receiver.secretName | default "nave-receiver" }}
        {{- end }}
        {{- with .Values.extraArgs }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
        {{- with include "hub-agent.env" . | trim }}
        env:
        {{- . | nindent 8 }}
        {{- end }}
        ports:
        - {name: metrics, containerPort: 8080}
        - {name: probes, containerPort: 8081}
        {{- if $hasReceiver }}
        - {name: receiver, containerPort: 8082}
        {{- end }}
        livenessProbe:
          httpGet: {path: /healthz, port: probes}
          initialDelaySeconds: 15
          periodSeconds: 20
          timeoutSeconds: 5
        readinessProbe:
          httpGet: {path: /readyz, port: probes}
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          {{- toYaml .Values.resources | nindent 10 }}
        securityContext:
          {{- toYaml .Values.securityContext | nindent 10 }}
        terminationMessagePolicy: FallbackToLogsOnError
        {{- with .Values.extraVolumeMounts }}
        volumeMounts:
        {{- toYaml . | nindent 8 }}
        {{- end }}
      {{- with .Values.extraVolumes }}
      volumes:
      {{- toYaml . | nindent 6 }}
      {{- end }}
{{- end }}
{{- end }}

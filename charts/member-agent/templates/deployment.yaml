{{- $name := include "member-agent.name" . }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "member-agent.labels" . | nindent 4 }}
spec:
  replicas: {{ int .Values.replicas }}
  revisionHistoryLimit: 3
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      {{- include "member-agent.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "member-agent.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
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
            {{- include "member-agent.selectorLabels" $ | nindent 12 }}
      {{- end }}
      {{- end }}
      securityContext:
        {{- toYaml .Values.podSecurityContext | nindent 8 }}
      containers:
      - name: agent
        image: {{ include "member-agent.image" . | quote }}
        imagePullPolicy: {{ include "member-agent.pullPolicy" . }}
        args:
        - --namespace={{ .Release.Namespace }}
        - --leader-elect
        - --metrics-bind-address=:8080
        - --health-probe-bind-address=:8081
        - --zap-log-level={{ .Values.logLevel }}
        - --cluster-name={{ required "clusterName is required: it is this cluster's name on the hub" .Values.clusterName }}
        {{- with .Values.agentID }}
        - {{ printf "--agent-id=%s" . | quote }}
        {{- end }}
        {{- if .Values.hub.kubeconfigSecret }}
        - --hub-kubeconfig=/etc/nave/hub/kubeconfig
        {{- else }}
        - --bootstrap-kubeconfig=/etc/nave/hub/kubeconfig
        - --credential={{ .Values.hub.credential }}
        - --credential-lifetime={{ .Values.hub.credentialLifetime }}
        {{- end }}
        {{- with .Values.extraArgs }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
        {{- with include "member-agent.env" . | trim }}
        env:
        {{- . | nindent 8 }}
        {{- end }}
        ports:
        - {name: metrics, containerPort: 8080}
        - {name: probes, containerPort: 8081}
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
        volumeMounts:
        - {name: hub, mountPath: /etc/nave/hub, readOnly: true}
        {{- with .Values.extraVolumeMounts }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      volumes:
      - name: hub
        secret:
          secretName: {{ .Values.hub.kubeconfigSecret | default .Values.hub.bootstrapSecret | quote }}
          # An agent that has joined no longer needs its bootstrap kubeconfig.
          optional: {{ empty .Values.hub.kubeconfigSecret }}
      {{- with .Values.extraVolumes }}
      {{- toYaml . | nindent 6 }}
      {{- end }}
